"""Django's views on a few lasting threads, with a queue that sheds what it cannot serve.

Django's own handler gives each request a new thread and database connection, and takes any number
at once. A move then waits behind all of them for the interpreter's lock.
"""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponse, HttpResponseBase
from django.utils import translation

from games.pages.errors import come_back_soon
from games.realtime.database import ONE_WRITER
from games.web.errors import BUSY, error_response
from games.web.languages import locale_of_scope
from games.web.refusals import Unavailable

LONGEST_WAIT_SECONDS = 5
PAGE_THREADS = 4
_OVERTAKE_AFTER_SECONDS = 0.25

# What waits for something else has threads of its own, and so keeps no other page waiting.
_OWN_THREADS = {
    r"/healthz$|/static/": 8,  # these hold none of the database's pool
    r"/solver$|/games/.*/review$": 20,  # nor do these, while they wait for a worker process
    r"/admin/|/account\b": 6,  # long jobs, password hashes and mail
}


class QueueingHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._own = [(path, ThreadPoolExecutor(n, "http")) for path, n in _OWN_THREADS.items()]
        self._pages = ThreadPoolExecutor(PAGE_THREADS, "http")
        self._running = Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        own = next((pool for path, pool in self._own if re.match(path, scope["path"])), None)
        respond = self._respond_alone if ONE_WRITER and not own else self._respond
        job = (own or self._pages).submit(respond, scope, body)
        answer, leaving = asyncio.wrap_future(job), asyncio.create_task(receive())
        await asyncio.wait(
            [answer, leaving], timeout=LONGEST_WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        leaving.cancel()
        # Only a job that has not begun can be cancelled.
        await self.send_response(_busy(scope) if job.cancel() else await answer, send)

    def _respond_alone(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        """With no network to wait for, pages run one at a time, unless one of them stalls."""
        is_alone = self._running.acquire(timeout=_OVERTAKE_AFTER_SECONDS)
        try:
            return self._respond(scope, body)
        finally:
            if is_alone:
                self._running.release()

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
        assert response is not None
        response.close()  # no view streams, so the request is finished
        return response


def _busy(scope: dict[str, Any]) -> HttpResponseBase:
    response: HttpResponse
    translation.activate(locale_of_scope(scope))  # for this request's task alone
    if scope["path"].startswith("/api/"):
        response = error_response(Unavailable(BUSY))
    else:
        response = come_back_soon(BUSY, scope["method"])
    response["Content-Length"] = len(response.content)
    return response
