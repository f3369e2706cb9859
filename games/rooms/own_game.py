"""A member's game in a round, shown on their room's socket."""

from games.play.broadcast import GameFeed
from games.play.states import Snapshot
from games.realtime.consumers import PlayerConsumer


class OwnGame:
    """A viewer of the game's feed. It sends the newest state whenever the socket is free."""

    attended_seat = None  # nobody waits for the player of a game for one

    def __init__(self, socket: PlayerConsumer, round_: int, first: Snapshot) -> None:
        self._socket, self.round, self.id = socket, round_, first.game_id
        self.latest: Snapshot | None = first
        self._is_unsent = True
        self._feed = GameFeed.add(self.id, self)

    def leave(self) -> None:
        self._is_unsent = False
        self._feed.discard(self)

    def show(self, value: Snapshot) -> None:
        if self.latest and GameFeed.follows(value, self.latest):
            self.latest, self._is_unsent = value, True
            self._socket.in_background(self._send_when_free())

    def close_soon(self, code: int) -> None:
        self._socket.close_soon(code)

    async def send_unsent(self) -> None:
        if self._is_unsent and self.latest and not self._socket.is_closed:
            self._is_unsent = False
            await self._socket.send(self.latest.text_for(1, self._socket.locale))

    async def _send_when_free(self) -> None:
        async with self._socket.send_lock:
            await self.send_unsent()
