"""Long computations, in processes of their own.

In a thread they would compete with live games for the interpreter's lock.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 4
_ITEMS_A_TRIP = 25

_work: Callable[[Any], Any]


def map_aside(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Like `map`. `work` is sent to each process once, and must not need Django."""
    count = min(_MOST_WORKERS, os.cpu_count() or 1, 1 + len(items) // _ITEMS_A_TRIP)
    # Not forked: the server has threads, sockets and database connections.
    with multiprocessing.get_context("spawn").Pool(count, _begin, [work]) as pool:
        yield from pool.imap(_do, items, _ITEMS_A_TRIP)


def _begin(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle


def _do(item: object) -> Any:
    return _work(item)
