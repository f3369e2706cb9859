"""Getting each new state to this process's sockets."""

from collections import defaultdict
from typing import Protocol

from games.play import selectors
from games.play.faults import isolated
from games.play.loaded_game import LoadedGame
from games.play.states import Snapshot
from games.realtime.database import in_database

_GAMES_A_HOP = 200  # few, so that players' moves get their turn in between


class Viewer(Protocol):
    version: int
    attended_seat: int | None
    """The id of the seat whose player is present through this viewer."""

    def show(self, snapshot: Snapshot) -> None: ...


class Hub:
    def __init__(self) -> None:
        self._viewers: defaultdict[str, set[Viewer]] = defaultdict(set)

    def add(self, game_id: str, viewer: Viewer) -> None:
        self._viewers[game_id].add(viewer)

    def discard(self, game_id: str, viewer: Viewer) -> None:
        self._viewers[game_id].discard(viewer)
        if not self._viewers[game_id]:
            del self._viewers[game_id]

    def attended_seats(self) -> set[int]:
        viewers = (viewer for viewers in self._viewers.values() for viewer in viewers)
        return {viewer.attended_seat for viewer in viewers if viewer.attended_seat}

    def show(self, snapshot: Snapshot) -> None:
        for viewer in self._viewers.get(snapshot.game_id, ()):
            viewer.show(snapshot)

    async def catch_up(self) -> None:
        """Compare the watched games with the database, and show whatever was missed."""
        watched = [*self._viewers]
        for offset in range(0, len(watched), _GAMES_A_HOP):
            some = watched[offset : offset + _GAMES_A_HOP]
            for game_id, version in (await in_database(selectors.versions, some)).items():
                if any(viewer.version < version for viewer in self._viewers.get(game_id, ())):
                    with isolated(game_id):
                        self.show(await in_database(read_snapshot, game_id))


def read_snapshot(game_id: str) -> Snapshot:
    return Snapshot.of(LoadedGame.read(game_id))


hub = Hub()
