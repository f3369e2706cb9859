"""Database work that arrives together goes to the database's thread together.

Each queue has one batch there at a time. So however many sockets are opening, a command waits for
one small batch of them at most.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

from django.db import transaction

from games.realtime.database import ONE_WRITER, in_database, in_this_language
from games.web.errors import DATABASE_AWAY

T = TypeVar("T")


class BatchQueue:
    def __init__(self, batch_size: int, *, share_a_commit: bool = False) -> None:
        self._batch_size, self._share_a_commit = batch_size, share_a_commit
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._runner: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._waiting)

    async def run(self, work: Callable[[], T]) -> T:
        """`work` is dropped if this is cancelled before its turn. It must return no exception."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((in_this_language(work), answer))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_batches())
        return await answer

    async def _run_batches(self) -> None:
        while batch := self._next_batch():
            try:
                outcomes = await in_database(self._run_batch, [work for work, _ in batch])
            except Exception as error:
                batch += self._waiting  # they would only wait to meet the same failure
                self._waiting.clear()
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)

    def _next_batch(self) -> list[tuple[Callable[[], Any], asyncio.Future[Any]]]:
        batch: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        while self._waiting and len(batch) < self._batch_size:
            work, answer = self._waiting.popleft()
            if not answer.cancelled():
                batch.append((work, answer))
        return batch

    def _run_batch(self, works: list[Callable[[], object]]) -> list[object]:
        with transaction.atomic() if self._share_a_commit and len(works) > 1 else nullcontext():
            return [_outcome(work) for work in works]


def _outcome(work: Callable[[], object]) -> object:
    try:
        return work()
    except DATABASE_AWAY:  # SQLite may have rolled the others back too
        raise
    except Exception as error:
        return error


arrivals = BatchQueue(batch_size=4)
_commands = BatchQueue(batch_size=16, share_a_commit=True)


async def commit(work: Callable[[], T]) -> T:
    """Run a transaction. On SQLite, those that arrive together share one wait for the disk.

    Each is still all or nothing, under a savepoint, and none is answered before the commit. One
    that arrives alone waits for no other. PostgreSQL does this by itself.
    """
    return await (_commands.run(work) if ONE_WRITER else in_database(work))
