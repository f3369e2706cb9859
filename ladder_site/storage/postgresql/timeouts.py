"""A psycopg connection that gives up on a server that has frozen, or that takes no writes.

libpq's timeouts need the server's machine to be gone, and `statement_timeout` needs it running.
"""

import math
import select
import time
from typing import Any, TypeVar

from psycopg import Connection, OperationalError
from psycopg.abc import PQGen
from psycopg.errors import ReadOnlySqlTransaction

T = TypeVar("T")

_TRUSTED_SECONDS = 2


class TimedConnection(Connection[Any]):
    patience: float | None = None
    """Seconds for each answer."""
    has_timed_out = False
    _answered_at = -math.inf

    @property
    def seems_well(self) -> bool:
        """It has just answered, and has heard nothing since. A server that stops says so."""
        if self.closed or time.monotonic() - self._answered_at > _TRUSTED_SECONDS:
            return False
        news = select.poll()
        news.register(self.fileno(), select.POLLIN)
        return not news.poll(0)

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        timed = self._within(self.patience, gen) if self.patience else gen
        try:
            answer = super().wait(timed, *args, **kwargs)
        except ReadOnlySqlTransaction as error:
            # An outage like any other. This connection would stay read-only after it.
            self.close()
            raise OperationalError(str(error)) from error
        self._answered_at = time.monotonic()
        return answer

    def _within(self, seconds: float, steps: PQGen[T]) -> PQGen[T]:
        """psycopg resumes this ten times a second, with nothing ready if the server is silent."""
        deadline = time.monotonic() + seconds
        try:
            awaited = next(steps)
            while (ready := (yield awaited)) or time.monotonic() < deadline:
                awaited = steps.send(ready)
        except StopIteration as finished:
            answer: T = finished.value
            return answer
        self.has_timed_out = True
        self.close()
        raise OperationalError(f"no answer in {seconds} s")
