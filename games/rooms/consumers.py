"""A room's websocket. It also carries a member's game in the round, so a start opens no socket."""

from functools import partial
from typing import Any

from django.http import QueryDict
from django.utils import timezone

from games.play.commands import CommandConsumer
from games.play.messages import Request
from games.play.presence import Place
from games.play.states import Snapshot
from games.players.models import Player
from games.realtime.batches import commit
from games.realtime.consumers import CLOSE_FORBIDDEN
from games.realtime.throttling import socket_address
from games.rooms.broadcast import RoomFeed, current_states
from games.rooms.codes import read_code
from games.rooms.own_game import OwnGame
from games.rooms.rounds import NOT_A_MEMBER, ensure_game_in_round
from games.rooms.selectors import find_room
from games.rooms.states import RoomStates
from games.web.limits import Browser
from games.web.refusals import Forbidden


class RoomConsumer(CommandConsumer[RoomStates]):
    feed_class = RoomFeed

    def __init__(self) -> None:
        super().__init__()
        self._player: Player | None = None
        self._game: OwnGame | None = None
        self._here_since = timezone.now()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # Channels skips `disconnect` after an error
            self._leave_game()

    @property
    def typed_code(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["code"])

    def feed_key(self) -> str | None:
        return read_code(self.typed_code)

    def identify_and_read(self) -> RoomStates:
        browser = Browser.at(socket_address(self.scope), self.scope["cookies"])
        self._player = self.identify()
        return current_states(find_room(self.typed_code, self._player, browser))

    async def send_value(self, value: RoomStates) -> None:
        if value.admits(self.player_id):
            on_wall = "screen" in QueryDict(self.scope["query_string"])
            await self.send(value.text_for(self.player_id, on_wall=on_wall))
        else:
            await self.close(CLOSE_FORBIDDEN)

    async def receive_json(self, content: object) -> None:
        """A command that names no round is not for this socket."""
        if isinstance(content, dict) and "round" in content:
            await super().receive_json(content)

    async def place_of(self, request: Request) -> Place:
        if not (self._game and self._game.round == request.round):
            first = await commit(partial(self._find_game, request.round or 0))
            self._leave_game()
            self._game = OwnGame(self, request.round or 0, first)
        return self._game.id, 1

    async def send_unsent(self) -> None:
        if self._game:
            await self._game.send_unsent()
        await super().send_unsent()

    def _find_game(self, number: int) -> Snapshot:
        if not (self._player and (code := self.feed_key())):
            raise Forbidden(NOT_A_MEMBER)
        return Snapshot.of(ensure_game_in_round(code, self._player, number, self._here_since))

    def _leave_game(self) -> None:
        if self._game:
            self._game.leave()
            self._game = None
