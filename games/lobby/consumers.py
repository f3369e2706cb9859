"""The sockets of quick match and of the lobby."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qs
from uuid import uuid4

from games.engine.modes import QUICK_MATCH_MODES
from games.lobby import matchmaker, services
from games.lobby.broadcast import announce_change, feed
from games.lobby.models import Ticket
from games.players.models import Player
from games.realtime.batches import arrivals
from games.realtime.consumers import (
    CLOSE_BAD_REQUEST,
    CLOSE_UNAVAILABLE,
    CLOSE_UNKNOWN_PLAYER,
    PlayerConsumer,
)
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY


class LobbyConsumer(PlayerConsumer):
    """Everyone sees the same lobby, so this never asks the database who is there."""

    _unsent = ""

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # Channels skips `disconnect` after an error
            feed.discard(self)

    async def connect(self) -> None:
        await self.accept()
        feed.add(self)

    async def receive_json(self, content: object) -> None:
        """There is nothing to ask here but a ping."""

    def show(self, message: str) -> None:
        """Send this as soon as the socket is free, unless a newer one overtakes it."""
        if not self._unsent:
            self.in_background(self._send_when_free())
        self._unsent = message

    async def _send_when_free(self) -> None:
        async with self.send_lock:
            message, self._unsent = self._unsent, ""
            await self.send(message)


class MatchConsumer(PlayerConsumer):
    """A player waits for a quick match for as long as this is open."""

    def __init__(self, standing_of: Callable[[Player, str], tuple[int, bool]]) -> None:
        """`standing_of` gives a player's rating in a mode, and whether it is provisional."""
        super().__init__()
        self.ticket_id = uuid4()
        self._standing_of = standing_of
        self._may_have_ticket = False

    async def connect(self) -> None:
        await self.accept()
        mode = parse_qs(self.scope["query_string"].decode()).get("mode", ["duel"])[0]
        try:
            if mode not in QUICK_MATCH_MODES:
                await self.close(CLOSE_BAD_REQUEST)
            elif await arrivals.run(partial(self._queue, mode)):
                matchmaker.waiting[self.ticket_id] = self
            else:
                await self.close(CLOSE_UNKNOWN_PLAYER)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)

    async def receive_json(self, content: object) -> None:
        """There is nothing to ask here but a ping."""

    def matched(self, game_id: str) -> None:
        self.in_background(self.send_json({"type": "matched", "game": game_id}))

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        await super().close(code, reason)
        await self.disconnect(code)

    async def disconnect(self, code: int | None) -> None:
        matchmaker.waiting.pop(self.ticket_id, None)
        if self._may_have_ticket:
            self._may_have_ticket = False
            with suppress(*DATABASE_AWAY):  # unrenewed, the ticket soon goes stale
                await in_database(self._withdraw)

    def _queue(self, mode: str) -> bool:
        if player := self.identify():
            rating, provisional = self._standing_of(player, mode)
            standing = {"rating": rating, "provisional": provisional}
            self._may_have_ticket = True
            services.issue(Ticket(pk=self.ticket_id, player=player, mode=mode, **standing))
            announce_change()
        return player is not None

    def _withdraw(self) -> None:
        services.withdraw(self.ticket_id)
        announce_change()
