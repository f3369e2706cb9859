"""How fast one socket may send."""

import time

from django.conf import settings

from games.engine.refusals import Code, Refusal


class TokenBucket:
    def __init__(self, per_second: int, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._tokens, self._filled_at = float(burst), time.monotonic()

    def take(self) -> bool:
        """Take a token if there is one."""
        if has_one := self._fill() >= 1:
            self._tokens -= 1
        return has_one

    def borrow(self) -> None:
        """Take a token even if there is none."""
        self._tokens = self._fill() - 1

    @property
    def in_debt(self) -> bool:
        return self._fill() < 0

    def _fill(self) -> float:
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        return self._tokens


class CommandLimit:
    PER_SECOND = 20
    BURST = 60

    def __init__(self) -> None:
        self._bucket = TokenBucket(self.PER_SECOND, self.BURST)

    def spend(self) -> None:
        if not self._bucket.take() and settings.LADDER_RATE_LIMITS:
            message = f"Slow down: the limit is {self.PER_SECOND} commands a second."
            raise Refusal(Code.RATE_LIMITED, message)
