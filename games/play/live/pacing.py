"""How fast one socket may send."""

import time

from django.conf import settings

from games.engine.refusals import Code, Refusal


class CommandLimit:
    """A token bucket for one socket."""

    PER_SECOND = 20
    BURST = 60

    def __init__(self) -> None:
        self._tokens = float(self.BURST)
        self._filled_at = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._tokens = min(self.BURST, self._tokens + (now - self._filled_at) * self.PER_SECOND)
        self._filled_at = now
        if self._tokens >= 1:
            self._tokens -= 1
        elif settings.LADDER_RATE_LIMITS:
            message = f"Slow down: the limit is {self.PER_SECOND} commands a second."
            raise Refusal(Code.RATE_LIMITED, message)
