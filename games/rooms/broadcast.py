"""Getting a room's state to its sockets.

The room's group says only that it has changed. Each process that shows it then reads it once for
all of its viewers, and pauses, so that the changes which come meanwhile are sent together.
"""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from games.engine.refusals import Refusal
from games.realtime.database import in_database
from games.realtime.fanout import Event, fanout
from games.realtime.loops import repeat
from games.rooms.loaded_room import LoadedRoom
from games.rooms.models import Room
from games.rooms.selectors import room_called
from games.rooms.states import RoomStates
from games.rooms.store import GROUP_PREFIX

PAUSE_SECONDS = 0.3
# More, unless a change is urgent. Both the state and its audience grow with the room, so at a fixed
# pace the work would grow with their product.
PAUSE_SECONDS_A_MEMBER = 0.005
# Not for long: finishing the same words elsewhere changes what one may see, but not the version.
_REUSED_FOR_SECONDS = 1.0
_ROOMS_A_QUERY = 200


class Viewer(Protocol):
    def show(self, states: RoomStates | None) -> None:
        """None if the room is no more."""


class Feed:
    """This process's one member of a room's group. It lasts while it has viewers."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.states: RoomStates | None = None
        self._viewers: set[Viewer] = set()
        self._changed, self._is_urgent = asyncio.Event(), asyncio.Event()
        self._task = repeat(self._send_changes, PAUSE_SECONDS)
        fanout.join(GROUP_PREFIX + code, self)

    def add(self, viewer: Viewer, states: RoomStates) -> None:
        self._viewers.add(viewer)
        if self.states is None or states.loaded.follows(self.states.loaded):
            self.states = states
        viewer.show(self.states)  # the others may have been sent a newer one meanwhile
        self._changed.set()  # and a new feed has heard of no change since the viewer's read

    def discard(self, viewer: Viewer) -> None:
        self._viewers.discard(viewer)
        if not self._viewers:
            self._task.cancel()
            del self._task  # its traceback refers back to the feed
            fanout.leave(GROUP_PREFIX + self.code, self)
            del feeds[self.code]

    def room_changed(self, event: Event) -> None:
        self._changed.set()
        if event["urgent"]:
            self._is_urgent.set()

    async def _send_changes(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(PAUSE_SECONDS_A_MEMBER * self._size()):
                await self._is_urgent.wait()
        await self._changed.wait()
        self._changed.clear()
        self._is_urgent.clear()
        try:
            self.states = await in_database(self._read)
        except Exception:
            self._changed.set()  # `catch_up` would not, if a new viewer has brought the latest
            raise
        for viewer in self._viewers:
            viewer.show(self.states)

    def _size(self) -> int:
        return len(self.states.loaded.members) if self.states else 0

    def _read(self) -> RoomStates | None:
        with suppress(Refusal):
            return current_states(room_called(self.code))
        return None


feeds: dict[str, Feed] = {}


def feed_of(code: str) -> Feed:
    if code not in feeds:
        feeds[code] = Feed(code)
    return feeds[code]


def current_states(room: Room) -> RoomStates:
    """Those that this process has just read, if they are of this version. It may query."""
    known = feed.states if (feed := feeds.get(room.pk)) else None
    is_recent = known and time.monotonic() - known.loaded.read_at < _REUSED_FOR_SECONDS
    if known and is_recent and known.loaded.is_current(room.version):
        return known
    return RoomStates(LoadedRoom.read(room.pk))


async def catch_up() -> None:
    """Compare the rooms that this process shows with the database, and show what was missed."""
    shown = list(feeds.values())
    for offset in range(0, len(shown), _ROOMS_A_QUERY):
        some = shown[offset : offset + _ROOMS_A_QUERY]
        versions = await in_database(_versions, [feed.code for feed in some])
        for feed in some:
            if not (feed.states and feed.states.loaded.is_current(versions.get(feed.code, -1))):
                feed.room_changed({"urgent": False})


def _versions(codes: list[str]) -> dict[str, int]:
    return dict(Room.objects.filter(pk__in=codes).values_list("pk", "version"))
