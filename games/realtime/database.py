"""Database work for sockets and loops, in one hop off the event loop.

Channels' `database_sync_to_async` has one thread, even on PostgreSQL, and in an outage each caller
waits out a timeout in turn.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

from django.db import OperationalError, connection
from django.utils import translation

from games.realtime.outages import DATABASE
from games.web.errors import DATABASE_AWAY

T = TypeVar("T")
Args = TypeVarTuple("Args")

ONE_WRITER = connection.vendor == "sqlite"
_threads = ThreadPoolExecutor(1 if ONE_WRITER else 4, thread_name_prefix="database")
_waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()  # the pool's own has no front
_failures = 0


async def in_database(work: Callable[[*Args], T], *args: *Args, first: bool = False) -> T:
    """Work that was queueing when the database failed fails too, without a wait of its own."""
    failures_before, work = _failures, in_this_language(work)

    def run() -> T:
        global _failures
        if _failures != failures_before:
            raise OperationalError("The database failed while this was waiting its turn.")
        try:
            return work(*args)
        except DATABASE_AWAY as error:
            _failures += 1
            DATABASE.failed(error)
            raise
        finally:
            # A pooled connection goes back, to be checked before its next use.
            if not ONE_WRITER:
                connection.close()

    answer: Future[T] = Future()
    (_waiting.appendleft if first else _waiting.append)((run, answer))
    _threads.submit(_run_next)
    return await asyncio.wrap_future(answer)


def in_this_language(work: Callable[[*Args], T]) -> Callable[[*Args], T]:
    """For another thread, so that a refusal is worded for whoever asked."""
    locale = translation.get_language()

    def run(*args: *Args) -> T:
        with translation.override(locale):
            return work(*args)

    return run


def _run_next() -> None:
    run, answer = _waiting.popleft()
    if answer.set_running_or_notify_cancel():
        try:
            answer.set_result(run())
        except BaseException as error:
            answer.set_exception(error)
