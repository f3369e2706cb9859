"""A game's websocket: commands in, results and states out. It holds no rules."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine.commands import AskHint
from games.engine.refusals import Refusal
from games.play import broadcast, selectors, services
from games.play.hints import HintSearch, begin_search
from games.play.messages import Request, Unreadable, parse
from games.play.models import is_game_id
from games.play.refusals import NotAPlayer
from games.play.signals import connection_lost
from games.play.states import Snapshot
from games.realtime.batches import commit
from games.realtime.database import in_database
from games.realtime.feed_consumers import FeedConsumer
from games.realtime.throttling import CommandLimit
from games.web.errors import BUSY, DATABASE_AWAY, UNAVAILABLE
from games.web.refusals import Unavailable
from games.wording.refusals import message_of
from games.words import workers

# How long a message may hold up those behind it. A page takes four seconds of silence for a lost
# connection, and would add to the crowd by coming back anew.
_COMMAND_WAITS_SECONDS, _HINT_WAITS_SECONDS = 3, 2

_CLOSE_ABNORMAL = 1006  # the connection ended with no closing handshake
_LONGEST_DEAD = timedelta(minutes=1)  # the server's pings find a dead connection sooner than this


class GameConsumer(FeedConsumer[Snapshot]):
    feed_class = broadcast.GameFeed

    def __init__(self) -> None:
        super().__init__()
        self.seat: int | None = None
        self.attended_seat: int | None = None
        """The id of the seat whose player is present through this socket."""
        self._slow_hint: asyncio.Task[None] | None = None
        self._limit = CommandLimit()
        self._connected_at = timezone.now()

    @property
    def game_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["game_id"])

    def feed_key(self) -> str | None:
        return self.game_id if is_game_id(self.game_id) else None

    def identify_and_read(self) -> Snapshot:
        return broadcast.first_snapshot(self.game_id, self.identify())

    def is_in_a_hurry(self, value: Snapshot) -> bool:
        return bool(self.seat or value.seat_of(self.player_id))

    async def send_value(self, value: Snapshot) -> None:
        # A seat, once known, is kept: signing in changes the player in it.
        self.seat = self.seat or value.seat_of(self.player_id)
        self.player_id = value.player_in(self.seat) or self.player_id
        if value.is_for_two:
            self.attended_seat = value.id_of(self.seat)
        await self.send(value.text_for(self.seat, self.locale))

    async def receive_json(self, content: object) -> None:
        await self.wait_until_open(_COMMAND_WAITS_SECONDS)
        try:
            request = parse(content)
        except Unreadable as unreadable:
            await self.send_json(_refused(unreadable.command_id, unreadable))
        else:
            await self._answer(request)

    async def disconnect(self, code: int) -> None:
        if self._slow_hint:
            self._slow_hint.cancel()
        if code == _CLOSE_ABNORMAL and self.attended_seat:
            self.in_background(self._announce_loss())

    async def _answer(self, request: Request) -> None:
        try:
            self._limit.spend()
            if self.latest is None or self.is_closed:
                raise Unavailable(BUSY)
            seat, search = self.seat or await in_database(self._find_seat), None
            if isinstance(request.command, AskHint):
                search = await in_database(begin_search, self.game_id, seat, request.command)
            if search and not await self._has_ended_in_time(search):
                self._slow_hint = self.in_background(self._answer_later(request, search))
                return
            advised = search.result() if search else None
            command = (self.game_id, seat, request.id, request.command, advised)
            result = {"type": "result", "id": request.id, "ok": True}
            result |= await commit(partial(services.run_command, *command))
        except Refusal as refusal:
            result = _refused(request.id, refusal)
        except DATABASE_AWAY:
            result = _refused(request.id, Unavailable(UNAVAILABLE))
        await self.send_json(result)
        await self.send_unsent()

    async def _has_ended_in_time(self, search: HintSearch) -> bool:
        if self._slow_hint and not search.answer.done():  # one at a time
            raise Unavailable(BUSY)
        return await search.ends_within(_HINT_WAITS_SECONDS)

    async def _answer_later(self, request: Request, search: HintSearch) -> None:
        with suppress(Refusal):  # asking again will give it
            await search.ends_within(workers.WANTED_SECONDS / 2)
        async with self.send_lock:
            self._slow_hint = None
            await self._answer(request)

    def _find_seat(self) -> int:
        """The player may have joined through another process, whose news is still on its way."""
        if seat := selectors.seat_of(self.game_id, self.player_id):
            return seat
        raise NotAPlayer(_("You are watching this game."))

    async def _announce_loss(self) -> None:
        since = max(self._connected_at, timezone.now() - _LONGEST_DEAD)
        loss = {"game_id": self.game_id, "seat": self.seat, "since": since}
        with suppress(Refusal, *DATABASE_AWAY):
            await in_database(lambda: connection_lost.send(GameConsumer, **loss))


def _refused(command_id: str | None, refusal: Refusal) -> dict[str, Any]:
    reason = {"code": refusal.code, "message": message_of(refusal)}
    return {"type": "result", "id": command_id, "ok": False, **reason}
