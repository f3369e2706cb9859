"""The sockets of quick match and of the lobby."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qs
from uuid import uuid4

from django.utils.translation import gettext as _

from games.engine.modes import QUICK_MATCH_MODES
from games.lobby import matchmaker, services
from games.lobby.broadcast import LobbyFeed, announce_change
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
from games.realtime.feed_consumers import FeedConsumer
from games.web.errors import DATABASE_AWAY
from games.web.refusals import NotFound
from games.words.languages import word_languages


class LobbyConsumer(FeedConsumer[str]):
    """The lobby differs only by language, so this never asks the database who is there."""

    feed_class = LobbyFeed

    def feed_key(self) -> str | None:
        offered = word_languages()
        words = parse_qs(self.scope["query_string"].decode()).get("language", offered)[0]
        return f"{words}.{self.locale}" if words in offered else None

    async def read_first(self) -> str:
        """The feed's, or else nothing until the feed has read it."""
        if self.feed is None:
            raise NotFound(_("This site has no words in that language."))
        if self.feed.latest is None:
            self.feed.refresh()
        return self.feed.latest or ""

    async def send_value(self, value: str) -> None:
        if value:
            await self.send(value)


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
        query, offered = parse_qs(self.scope["query_string"].decode()), word_languages()
        mode, language = query.get("mode", ["duel"])[0], query.get("language", offered)[0]
        try:
            if mode not in QUICK_MATCH_MODES or language not in offered:
                await self.close(CLOSE_BAD_REQUEST)
            elif await arrivals.run(partial(self._queue, mode, language)):
                matchmaker.waiting[self.ticket_id] = self
            else:
                await self.close(CLOSE_UNKNOWN_PLAYER)
        except DATABASE_AWAY:
            await self.close(CLOSE_UNAVAILABLE)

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

    def _queue(self, mode: str, language: str) -> bool:
        if player := self.identify():
            rating, provisional = self._standing_of(player, mode)
            standing = {"rating": rating, "provisional": provisional, "language": language}
            self._may_have_ticket = True
            services.issue(Ticket(pk=self.ticket_id, player=player, mode=mode, **standing))
            announce_change()
        return player is not None

    def _withdraw(self) -> None:
        services.withdraw(self.ticket_id)
        announce_change()
