"""Group commit: on SQLite, commands that arrive together share one wait for the disk.

Each is still all or nothing, under a savepoint, and none is answered before the commit. One that
arrives alone waits for no other. PostgreSQL does this by itself.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import transaction

from games.realtime.database import ONE_WRITER, in_database
from games.web.errors import DATABASE_AWAY

T = TypeVar("T")

_MOST_TOGETHER = 16


class GroupCommit:
    def __init__(self) -> None:
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._writer: asyncio.Task[None] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        """`work` has to be atomic itself, and must not return an exception."""
        if not ONE_WRITER:
            return await in_database(work)
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, answer))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        return await answer

    async def _write(self) -> None:
        while self._waiting:
            group = [
                self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_TOGETHER))
            ]
            try:
                outcomes = await in_database(_together, [work for work, _ in group])
            except Exception as error:
                group += self._waiting  # they would only wait to meet the same failure
                self._waiting.clear()
                outcomes = [error] * len(group)
            for (_, answer), outcome in zip(group, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)


def _together(works: list[Callable[[], object]]) -> list[object]:
    if len(works) == 1:
        return [_outcome(works[0])]
    with transaction.atomic():
        return [_outcome(work) for work in works]


def _outcome(work: Callable[[], object]) -> object:
    try:
        return work()
    except DATABASE_AWAY:  # SQLite may have rolled the others back too
        raise
    except Exception as error:
        return error


group_commit = GroupCommit()
