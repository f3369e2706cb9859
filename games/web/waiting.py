"""Views that wait: for their turn, or for a worker process."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.engine.refusals import Refusal
from games.web.errors import status_of
from games.web.refusals import Unavailable
from games.wording.refusals import message_of

T = TypeVar("T")

PATIENCE_SECONDS = 10  # deploy/nginx.conf allows these pages longer
_STALLED_SECONDS = 0.25
_RELOAD_AFTER_SECONDS = "3"


class Turns:
    """Pages are drawn one at a time, so that a move shares the interpreter with one at most."""

    def __init__(self) -> None:
        self._lock, self._taken_at, self._own = threading.Lock(), 0.0, threading.local()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._take()
        try:
            yield
        finally:
            self._give_back()

    @contextmanager
    def given_up(self) -> Iterator[None]:
        had_it = self._give_back()
        try:
            yield
        finally:
            if had_it:
                self._take()

    def _take(self) -> None:
        """A page that has stalled is overtaken."""
        while not self._lock.acquire(timeout=_STALLED_SECONDS):
            if time.monotonic() - self._taken_at >= _STALLED_SECONDS:
                return
        self._taken_at, self._own.has_it = time.monotonic(), True

    def _give_back(self) -> bool:
        if had_it := vars(self._own).pop("has_it", False):
            self._lock.release()
        return bool(had_it)


page_turns = Turns()


def wait_for(answer: Future[T]) -> T:
    """Raises Refusal if it is not ready in time. The work goes on, for the next request to find."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()  # the pool may need it meanwhile
    with suppress(TimeoutError, BrokenExecutor), page_turns.given_up():
        return answer.result(PATIENCE_SECONDS)
    raise Unavailable(_("This is taking a while to work out."))


def try_again_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Says why the page is not ready, and reloads itself."""
    response = render(
        request, "site/try_again.html", {"why": message_of(refusal)}, status=status_of(refusal)
    )
    response["Refresh"] = response["Retry-After"] = _RELOAD_AFTER_SECONDS
    return response
