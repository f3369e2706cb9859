"""A room's feed. Its pace slows as the room grows."""

import asyncio
import time
from contextlib import suppress
from typing import ClassVar

from games.realtime.database import in_database
from games.realtime.fanout import Event
from games.realtime.feeds import Feed
from games.rooms.loaded_room import LoadedRoom
from games.rooms.models import Room
from games.rooms.selectors import room_called
from games.rooms.states import RoomStates
from games.rooms.store import GROUP_PREFIX

PAUSE_SECONDS = 0.3
# More, unless a change is urgent. Both the state and its audience grow with the room, so at a fixed
# pace the work would grow with their product.
PAUSE_SECONDS_A_MEMBER = 0.005
# All the rooms that are busy take turns too, so that together they leave moves most of the time.
_TURN_SECONDS_A_MEMBER = 0.003
# Not for long: finishing the same words elsewhere changes what one may see, but not the version.
_REUSED_FOR_SECONDS = 1.0


class RoomFeed(Feed[RoomStates]):
    prefix = GROUP_PREFIX
    _free_at: ClassVar[float] = 0
    """When the next turn begins, by the monotonic clock."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self._is_urgent = asyncio.Event()

    async def read(self) -> RoomStates:
        await self._wait_for_turn()
        self._is_urgent.clear()
        return await in_database(lambda: current_states(room_called(self.key)))

    @staticmethod
    def follows(new: RoomStates, old: RoomStates) -> bool:
        return new.loaded.follows(old.loaded)

    @staticmethod
    def stored_versions(keys: list[str]) -> dict[str, int]:
        return dict(Room.objects.filter(pk__in=keys).values_list("pk", "version"))

    @staticmethod
    def is_current(value: RoomStates, version: int) -> bool:
        return value.loaded.is_current(version)

    async def pause(self) -> None:
        await asyncio.sleep(PAUSE_SECONDS)
        await self._wait_unless_urgent(PAUSE_SECONDS_A_MEMBER * self._size)

    @property
    def _size(self) -> int:
        return len(self.latest.loaded.members) if self.latest else 0

    async def _wait_for_turn(self) -> None:
        now = time.monotonic()
        if not self._is_urgent.is_set():
            begins = max(now, RoomFeed._free_at)
            RoomFeed._free_at = begins + _TURN_SECONDS_A_MEMBER * self._size
            await self._wait_unless_urgent(begins - now)

    async def _wait_unless_urgent(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_urgent.wait(), seconds)

    def feed_changed(self, event: Event) -> None:
        if event["urgent"]:
            self._is_urgent.set()
        self.refresh()


def current_states(room: Room) -> RoomStates:
    """Those that this process has just read, if they are of this version. It may query."""
    known: RoomStates | None = feed.latest if (feed := RoomFeed.by_key.get(room.pk)) else None
    is_recent = known and time.monotonic() - known.loaded.read_at < _REUSED_FOR_SECONDS
    if known and is_recent and known.loaded.is_current(room.version):
        return known
    return RoomStates(LoadedRoom.read(room.pk))
