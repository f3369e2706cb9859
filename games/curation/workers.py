"""Long computations, in processes of their own.

In a thread they would compete with live games for the interpreter's lock.
"""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from games.engine.refusals import Code, Refusal
from games.words import worker_process

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_WORKERS = 4
_ITEMS_A_TRIP = 25


def map_aside(work: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
    """Like `map`. `work` must not need Django. Raises Refusal if a process dies."""
    count = min(_MOST_WORKERS, os.cpu_count() or 1, 1 + len(items) // _ITEMS_A_TRIP)
    # Not forked: the server has threads, sockets and database connections.
    pool = ProcessPoolExecutor(
        count, multiprocessing.get_context("spawn"), worker_process.begin, (0,)
    )
    try:
        yield from pool.map(work, items, chunksize=_ITEMS_A_TRIP)
    except BrokenExecutor as error:
        message = "A worker process was killed or could not start, so nothing was done. Try again."
        raise Refusal(Code.UNAVAILABLE, message) from error
    finally:
        pool.shutdown(cancel_futures=True)
