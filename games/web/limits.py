"""Rate limits."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from games.engine.refusals import Code, Refusal
from games.web.clients import client_address

logger = logging.getLogger(__name__)

_LONGEST_WINDOW_SECONDS = 62  # a minute, and Redis's rounding


@cache
def limiter(redis_url: str) -> FixedWindowRateLimiter:
    """Counts in that Redis, or else in this process."""
    if not redis_url:
        return FixedWindowRateLimiter(MemoryStorage())
    # A hung Redis delays every new game by this much.
    storage = RedisStorage(redis_url, socket_connect_timeout=1, socket_timeout=1)
    return FixedWindowRateLimiter(storage)


@dataclass(frozen=True)
class AddressLimit:
    """So many a minute from one address."""

    things: str
    per_minute: int

    def spend(self, request: HttpRequest) -> None:
        self.spend_from(client_address(request))

    def spend_from(self, address: str) -> None:
        _with_counts(partial(self._spend, address))

    def check(self, address: str) -> None:
        """Refuse an address that has gone past the limit, and spend nothing of any other's."""
        _with_counts(partial(self._check, address))

    def _check(self, address: str, counts: FixedWindowRateLimiter) -> None:
        key = RateLimitItemPerMinute(self.per_minute).key_for(self.things, address)
        if counts.storage.get(key) > self.per_minute:
            self._spend(address, counts)

    def _spend(self, address: str, counts: FixedWindowRateLimiter) -> None:
        counter = (RateLimitItemPerMinute(self.per_minute), self.things, address)
        if counts.hit(*counter):
            return
        if counts.get_window_stats(*counter).reset_time > time.time() + _LONGEST_WINDOW_SECONDS:
            counts.clear(*counter)  # the system clock has stepped back
            return
        if counts.hit(RateLimitItemPerMinute(1), "warnings", self.things, address):
            logger.warning("%s is past the limit on %s", address, self.things)
        message = f"The limit is {self.per_minute} {self.things} a minute. Try again soon."
        raise Refusal(Code.RATE_LIMITED, message)


def _with_counts(work: Callable[[FixedWindowRateLimiter], None]) -> None:
    if not settings.LADDER_RATE_LIMITS:
        return
    try:
        work(limiter(settings.REDIS_URL))
    except RedisError:  # play goes on, and each process counts for itself
        work(limiter(""))
