"""Answering a game's commands, on any socket that takes them."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from games.engine.commands import AskHint
from games.engine.refusals import Refusal
from games.play import services
from games.play.hints import HintSearch, begin_search
from games.play.messages import Look, Request, Unreadable, parse
from games.play.presence import Place
from games.realtime.batches import commit
from games.realtime.database import in_database
from games.realtime.feed_consumers import FeedConsumer
from games.realtime.throttling import CommandLimit
from games.web.errors import BUSY, DATABASE_AWAY, UNAVAILABLE
from games.web.refusals import Unavailable
from games.wording.refusals import message_of
from games.words import workers

T = TypeVar("T")

# How long a message may hold up those behind it. A page takes four seconds of silence for a lost
# connection, and would add to the crowd by coming back anew.
_COMMAND_WAITS_SECONDS, _HINT_WAITS_SECONDS = 3, 2


class CommandConsumer(FeedConsumer[T]):
    """A subclass says whose game a command is for."""

    def __init__(self) -> None:
        super().__init__()
        self._slow_hint: asyncio.Task[None] | None = None
        self._limit = CommandLimit()

    async def place_of(self, request: Request) -> Place:
        """Raises Refusal if this socket's player has no seat."""
        raise NotImplementedError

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

    async def _answer(self, request: Request) -> None:
        try:
            self._limit.spend()
            if self.latest is None or self.is_closed:
                raise Unavailable(BUSY)
            (game_id, seat), search = await self.place_of(request), None
            if isinstance(request.command, AskHint):
                search = await in_database(begin_search, game_id, seat, request.command)
            if search and not await self._has_ended_in_time(search):
                self._slow_hint = self.in_background(self._answer_later(request, search))
                return
            result = {"type": "result", "id": request.id, "ok": True}
            if not isinstance(request.command, Look):
                command = (
                    game_id,
                    seat,
                    request.id,
                    request.command,
                    search.result() if search else None,
                )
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


def _refused(command_id: str | None, refusal: Refusal) -> dict[str, Any]:
    reason = {"code": refusal.code, "message": message_of(refusal)}
    return {"type": "result", "id": command_id, "ok": False, **reason}
