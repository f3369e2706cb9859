"""The quick-match socket. A player waits for as long as it is open."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import parse_qs
from uuid import uuid4

from games.engine.modes import QUICK_MATCH_MODES
from games.lobby import matchmaker, services
from games.lobby.models import Ticket
from games.players.models import Player
from games.realtime.consumers import (
    CLOSE_BAD_REQUEST,
    CLOSE_UNAVAILABLE,
    CLOSE_UNKNOWN_PLAYER,
    PlayerConsumer,
)
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY


class MatchConsumer(PlayerConsumer):
    def __init__(self, standing_of: Callable[[Player, str], tuple[int, bool]]) -> None:
        """`standing_of` gives a player's rating in a mode, and whether it is provisional."""
        super().__init__()
        self.ticket_id = uuid4()
        self._standing_of = standing_of

    async def connect(self) -> None:
        await self.accept()
        mode = parse_qs(self.scope["query_string"].decode()).get("mode", ["duel"])[0]
        try:
            if mode not in QUICK_MATCH_MODES:
                await self.close(CLOSE_BAD_REQUEST)
            elif await in_database(self._queue, mode):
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
        with suppress(*DATABASE_AWAY):  # unrenewed, the ticket soon goes stale
            await in_database(services.withdraw, self.ticket_id)

    def _queue(self, mode: str) -> bool:
        if player := self.identify():
            rating, provisional = self._standing_of(player, mode)
            standing = {"rating": rating, "provisional": provisional}
            services.issue(Ticket(pk=self.ticket_id, player=player, mode=mode, **standing))
        return player is not None
