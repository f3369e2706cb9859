"""Django's views on a few lasting threads, with a queue that sheds what it cannot serve.

Django's own handler gives each request a new thread and database connection, and takes any number
at once. A move then waits behind all of them for the interpreter's lock.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import IO, Any, NamedTuple, TypeVar

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils import translation

from games.cores import use_any_core
from games.pages.errors import come_back_soon
from games.realtime.database import ONE_WRITER
from games.web.errors import BUSY, error_response
from games.web.languages import locale_of_scope
from games.web.refusals import Unavailable
from games.web.waiting import page_turns

LONGEST_WAIT_SECONDS = 5
PAGE_THREADS = 4

T = TypeVar("T")


class _Threads(NamedTuple):
    paths: str
    size: int
    take_turns: bool


# What waits for something else has threads of its own, and so keeps no other page waiting.
_THREADS = (
    _Threads(r"/healthz$|/static/", 8, False),  # these hold none of the database's pool
    _Threads(r"/solver$|/games/.*/review$|/api/(practice|chains)$", 20, True),  # for a worker
    _Threads(r"/admin/|/account\b(?!/data)", 6, False),  # long jobs, password hashes and mail
    _Threads(r"/api/rooms/.*/play$", 2, True),  # a teacher does not queue behind a whole school
    _Threads(r"", PAGE_THREADS, True),
)


class QueueingHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._pools = {
            each: ThreadPoolExecutor(each.size, "http", None if each.take_turns else use_any_core)
            for each in _THREADS
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        threads = next(each for each in _THREADS if re.match(each.paths, scope["path"]))
        job = self._submit(threads, partial(self._respond, scope, body))
        answer, leaving = asyncio.wrap_future(job), asyncio.create_task(receive())
        try:
            await asyncio.wait(
                [answer, leaving], timeout=LONGEST_WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            # Only a job that has not begun can be cancelled.
            response = _busy(scope) if job.cancel() else await answer
            if isinstance(response, StreamingHttpResponse):
                parts = self._in_steps(iter(response), threads, leaving.done)
                response.streaming_content = parts
            await self.send_response(response, send)
        finally:
            leaving.cancel()

    def _submit(self, threads: _Threads, work: Callable[[], T]) -> Future[T]:
        """PostgreSQL's pages have a network to wait for, and so run side by side."""
        in_turn = page_turns.taken()(work) if threads.take_turns and ONE_WRITER else work
        return self._pools[threads].submit(in_turn)

    async def _in_steps(
        self, parts: Iterator[bytes], threads: _Threads, has_left: Callable[[], bool]
    ) -> AsyncIterator[bytes]:
        """Each part is a job of its own, on any thread. So none may leave a query open."""

        def next_part() -> bytes | None:
            try:
                return next(parts, None)
            finally:
                close_old_connections()

        while not has_left():
            if (part := await asyncio.wrap_future(self._submit(threads, next_part))) is None:
                return
            yield part

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
        assert response is not None
        if response.streaming:
            close_old_connections()
        else:
            response.close()
        return response


def _busy(scope: dict[str, Any]) -> HttpResponseBase:
    response: HttpResponse
    translation.activate(locale_of_scope(scope))  # for this request's task alone
    if scope["path"].startswith("/api/"):
        response = error_response(Unavailable(BUSY))
        response["Retry-After"] = "1"  # nothing was done, so it is safe to ask again
    else:
        response = come_back_soon(BUSY, scope["method"])
    response["Content-Length"] = len(response.content)
    return response
