"""The quick-match socket. A player waits for as long as it is open."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import parse_qs
from uuid import UUID, uuid4

from django.utils import timezone

from games.engine.modes import QUICK_MATCH_MODES
from games.engine.refusals import Refusal
from games.lobby import services
from games.lobby.models import Ticket
from games.lobby.pairs import choose_pairs
from games.play.live.sockets import (
    CLOSE_BAD_REQUEST,
    CLOSE_NOT_FOUND,
    CLOSE_UNAVAILABLE,
    CLOSE_UNKNOWN_PLAYER,
    PlayerSocket,
)
from games.play.messages import Ping, Unreadable, parse
from games.players.models import Player
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY

_PAIRS_A_ROUND = 20  # few enough that tickets are renewed well before they go stale

_waiting: dict[UUID, "MatchConsumer"] = {}


class MatchConsumer(PlayerSocket):
    def __init__(self, standing_of: Callable[[Player, str], tuple[int, bool]]) -> None:
        """`standing_of` gives a player's rating in a mode, and whether it is provisional."""
        super().__init__()
        self.ticket_id = uuid4()
        self._standing_of = standing_of
        self._sender: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        await self.accept()
        mode = parse_qs(self.scope["query_string"].decode()).get("mode", ["duel"])[0]
        try:
            if mode not in QUICK_MATCH_MODES:
                await self.close(CLOSE_BAD_REQUEST)
            elif await in_database(self._queue, mode):
                _waiting[self.ticket_id] = self
            else:
                await self.close(CLOSE_UNKNOWN_PLAYER)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)

    async def answer(self, text: str | None) -> None:
        with suppress(Unreadable):
            if isinstance(parse(text), Ping):
                await self.send(json.dumps({"type": "pong"}))

    def tell(self, message: dict[str, object]) -> None:
        """Send without waiting, so that a client that is not reading holds up nobody's match."""
        self._sender = asyncio.create_task(self.send(json.dumps(message)))

    async def close(self, code: int | None = None, reason: str | None = None) -> None:
        await super().close(code, reason)
        await self.disconnect(code)

    async def disconnect(self, code: int | None) -> None:
        _waiting.pop(self.ticket_id, None)
        with suppress(*DATABASE_AWAY):  # unrenewed, the ticket soon goes stale
            await in_database(services.withdraw, self.ticket_id)

    def _queue(self, mode: str) -> bool:
        if player := self.identify():
            rating, provisional = self._standing_of(player, mode)
            standing = {"rating": rating, "provisional": provisional}
            services.issue(Ticket(pk=self.ticket_id, player=player, mode=mode, **standing))
        return player is not None


async def match_players() -> None:
    """Pair those who wait, in any process, and tell this process's own."""
    while _waiting:
        await _report()
        pairs = choose_pairs(await in_database(services.waiting_tickets), timezone.now())
        if not pairs:
            return
        for pair in pairs[:_PAIRS_A_ROUND]:
            try:
                await in_database(services.start_match, *pair)
            except Refusal:  # the word list is too small to pick a puzzle from
                for socket in list(_waiting.values()):
                    await socket.close(CLOSE_NOT_FOUND)
                return


async def _report() -> None:
    asked = list(_waiting)
    games = await in_database(services.renew, asked)
    for ticket_id in asked:
        if (socket := _waiting.get(ticket_id)) and ticket_id not in games:
            await socket.close(CLOSE_UNAVAILABLE)  # its guest has signed in: the page asks again
        elif socket and games[ticket_id]:
            del _waiting[ticket_id]
            socket.tell({"type": "matched", "game": games[ticket_id]})
