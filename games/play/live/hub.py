"""Getting each new state to this process's sockets, and to the other processes.

The database is the truth and the channel layer is a doorbell. A process listens on one channel
for all its sockets, so they stay open while the layer is down, and `catch_up` finds whatever the
layer has dropped.
"""

import asyncio
from collections import defaultdict
from typing import Protocol

from channels.layers import get_channel_layer

from games.play import selectors
from games.play.faults import isolated
from games.play.live.database import in_database
from games.play.signals import game_changed
from games.play.states import Snapshot
from games.play.table import Table

_GROUP = "games"
_MOST_UNSENT = 1000


class Viewer(Protocol):
    version: int
    attended_seat: int | None
    """The id of the seat whose player is present through this viewer."""

    def show(self, snapshot: Snapshot) -> None: ...


class Hub:
    def __init__(self) -> None:
        self._viewers: defaultdict[str, set[Viewer]] = defaultdict(set)
        self._unsent: asyncio.Queue[Snapshot] = asyncio.Queue(_MOST_UNSENT)
        self._channel = ""

    def open(self) -> None:
        """From now on, hear of this process's own writes, whichever thread makes them."""
        loop = asyncio.get_running_loop()

        def announce(snapshot: Snapshot, **_: object) -> None:
            loop.call_soon_threadsafe(self._announce, snapshot)

        game_changed.connect(announce, weak=False)

    def add(self, game_id: str, viewer: Viewer) -> None:
        self._viewers[game_id].add(viewer)

    def discard(self, game_id: str, viewer: Viewer) -> None:
        self._viewers[game_id].discard(viewer)
        if not self._viewers[game_id]:
            del self._viewers[game_id]

    def attended_seats(self) -> set[int]:
        viewers = (viewer for viewers in self._viewers.values() for viewer in viewers)
        return {viewer.attended_seat for viewer in viewers if viewer.attended_seat}

    async def ring(self) -> None:
        """Tell the other processes of this one's writes."""
        while True:
            message = {"type": "game.changed", "snapshot": await self._unsent.get()}
            await get_channel_layer().group_send(_GROUP, message)

    async def listen(self) -> None:
        self._channel = self._channel or await get_channel_layer().new_channel()
        await self.rejoin()
        while True:
            message = await get_channel_layer().receive(self._channel)
            self._show(Snapshot(*message["snapshot"]))

    async def rejoin(self) -> None:
        """The in-memory layer forgets a group's members after a day."""
        if self._channel:
            await get_channel_layer().group_add(_GROUP, self._channel)

    async def catch_up(self) -> None:
        """Compare the watched games with the database, and show what was missed."""
        for game_id, version in (await in_database(selectors.versions, [*self._viewers])).items():
            if any(viewer.version < version for viewer in self._viewers.get(game_id, ())):
                with isolated(game_id):
                    self._show(await in_database(read_snapshot, game_id))

    def _announce(self, snapshot: Snapshot) -> None:
        self._show(snapshot)
        if not self._unsent.full():
            self._unsent.put_nowait(snapshot)

    def _show(self, snapshot: Snapshot) -> None:
        for viewer in self._viewers.get(snapshot.game_id, ()):
            viewer.show(snapshot)


def read_snapshot(game_id: str) -> Snapshot:
    return Snapshot.of(Table.read(game_id))


hub = Hub()
