"""Searches and other work that can be long, in processes of lower priority than the server's.

In a thread they would compete with moves for the interpreter's lock.
"""

import multiprocessing
import os
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from threading import Lock
from typing import Any, TypeVar

from games.cores import on_any_core
from games.web.errors import BUSY
from games.web.refusals import Unavailable
from games.words import worker_process
from games.words.wordlist import site_source

T = TypeVar("T")
Item = TypeVar("Item")

WANTED_SECONDS = 20  # whoever still waits for an answer asks again sooner than this
IDLE_SECONDS = 180
_ITEMS_A_TRIP = 25


class Workers:
    """A pool with a bounded queue, which remembers its latest answers.

    It runs only while it is needed.
    """

    def __init__(self, count: int, most_waiting: int, remembered: int) -> None:
        self._count, self._most_waiting, self._remembered = count, most_waiting, remembered
        self._pool: ProcessPoolExecutor | None = None
        self._answers: OrderedDict[Hashable, Future[Any]] = OrderedDict()
        self._last_asked: dict[Future[Any], float] = {}
        self._latest: Future[Any] | None = None
        self._used_at = 0.0
        self._lock = Lock()

    def ask(self, work: Callable[..., T], *arguments: Hashable, language: str) -> Future[T]:
        """The answer to `work(*arguments, words)`. Raises Refusal if the queue is full."""
        call = (work, site_source(language), *arguments)
        with self._lock:
            answer = self._answers.pop(call, None)
            if answer is None or answer.cancelled() or (answer.done() and answer.exception()):
                self._check_room()
                answer = self._submit(worker_process.search, *call)
            self._answers[call] = answer
            if len(self._answers) > self._remembered:
                self._answers.popitem(last=False)
            self._last_asked[answer] = time.monotonic()
            return answer

    def map(self, work: Callable[[Item], T], items: Sequence[Item]) -> Iterator[T]:
        """Like `map`. `work` must not need Django. Raises Refusal if a worker dies.

        Only a few items are queued at a time, so other work takes turns with a long job.
        """
        trips: deque[Future[list[T]]] = deque()
        try:
            for first in range(0, len(items), _ITEMS_A_TRIP):
                some = items[first : first + _ITEMS_A_TRIP]
                with self._lock:
                    trips.append(self._submit(worker_process.apply_to_each, work, some))
                if len(trips) > self._count:
                    yield from trips.popleft().result()
            for trip in trips:
                yield from trip.result()
        except BrokenExecutor as error:
            why = "A worker process was killed or could not start, so nothing was done. Try again."
            raise Unavailable(why) from error

    def stop_if_idle(self) -> None:
        """This gives back the memory of every list and graph that they have loaded."""
        with self._lock:
            is_done = self._latest is None or self._latest.done()
            if self._pool and is_done and time.monotonic() - self._used_at > IDLE_SECONDS:
                self._pool.shutdown(wait=False)
                self._pool = None

    def _check_room(self) -> None:
        for answer, asked_at in [*self._last_asked.items()]:
            is_wanted = time.monotonic() - asked_at < WANTED_SECONDS
            if answer.done() or (not is_wanted and answer.cancel()):
                del self._last_asked[answer]
        if len(self._last_asked) >= self._most_waiting:
            raise Unavailable(BUSY)

    def _submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        answer = self._latest = self._submit_to_a_live_pool(work, *arguments)
        self._used_at = time.monotonic()
        return answer

    @on_any_core()
    def _submit_to_a_live_pool(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        if self._pool:
            with suppress(BrokenExecutor):  # a worker has died, and taken the pool with it
                return self._pool.submit(work, *arguments)
        # Not forked: the server has threads, sockets and database connections.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._count, context, worker_process.begin)
        return self._pool.submit(work, *arguments)


def stop_all() -> None:
    """Python would wait for every queued search before it exits."""
    for worker in multiprocessing.active_children():
        worker.terminate()


async def stop_idle() -> None:
    for workers in (for_play, for_pages):
        workers.stop_if_idle()


# Each process holds its own copy of the words, so a small machine has one of each kind.
_COUNT = 2 if (os.cpu_count() or 1) > 2 else 1

for_play = Workers(_COUNT, most_waiting=256, remembered=1024)
"""Short searches, for which a clock may be running: bots, hints and practice."""
for_pages = Workers(_COUNT, most_waiting=64, remembered=32)  # up to 2 MB each
"""Reviews, the solver, ladders from a list, and curators' jobs."""
