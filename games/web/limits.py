"""Rate limits."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from hashlib import sha256
from typing import NamedTuple, Self

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from games.web.clients import client_address
from games.web.refusals import RateLimited
from games.wording.limits import past_limit

logger = logging.getLogger(__name__)


@cache
def limiter(redis_url: str) -> FixedWindowRateLimiter:
    """Counts in that Redis, or else in this process."""
    if not redis_url:
        return FixedWindowRateLimiter(MemoryStorage())
    # A hung Redis delays every new game by this much.
    storage = RedisStorage(redis_url, socket_connect_timeout=1, socket_timeout=1)
    return FixedWindowRateLimiter(storage)


class Browser(NamedTuple):
    """Who is counted. Every page sets the CSRF cookie, even for someone who is no player."""

    address: str
    cookie: str

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls.at(client_address(request), request.COOKIES)

    @classmethod
    def at(cls, address: str, cookies: Mapping[str, str]) -> Self:
        cookie = cookies.get(settings.CSRF_COOKIE_NAME, "")
        return cls(address, cookie and sha256(cookie.encode(errors="replace")).hexdigest())


@dataclass(frozen=True)
class AddressLimit:
    """So many a minute from one address, and perhaps fewer from each browser there.

    A school shares an address, so what a browser is refused costs the address nothing. A request
    with no cookie counts only against the address, since it may be anyone's first.
    """

    things: str
    """As the log names them. `games.wording.limits` has a sentence for each."""
    per_minute: int
    per_browser: int | None = None

    def spend(self, request: HttpRequest) -> None:
        self.spend_from(Browser.of(request))

    def spend_from(self, browser: Browser) -> None:
        _with_counts(partial(self._spend, browser))

    def check(self, browser: Browser) -> None:
        """Refuse a browser or an address that has gone past its limit, and spend nothing else."""
        _with_counts(partial(self._check, browser))

    def _spend(self, browser: Browser, counts: FixedWindowRateLimiter) -> None:
        shared = RateLimitItemPerMinute(self.per_minute)
        # Not once the address is spent, or a flood of made-up cookies would each get a count.
        if (
            self.per_browser
            and browser.cookie
            and counts.test(shared, self.things, browser.address)
        ):
            self._count(counts, self.per_browser, *browser)
        self._count(counts, self.per_minute, browser.address)

    def _check(self, browser: Browser, counts: FixedWindowRateLimiter) -> None:
        self._refuse_if_past(counts, self.per_minute, browser.address)
        if self.per_browser:
            self._refuse_if_past(counts, self.per_browser, *browser)

    def _refuse_if_past(self, counts: FixedWindowRateLimiter, most: int, *who: str) -> None:
        if counts.storage.get(RateLimitItemPerMinute(most).key_for(self.things, *who)) > most:
            self._count(counts, most, *who)

    def _count(self, counts: FixedWindowRateLimiter, most: int, address: str, *cookie: str) -> None:
        if counts.hit(RateLimitItemPerMinute(most), self.things, address, *cookie):
            return
        who = f"A browser at {address}" if cookie else address
        if counts.hit(RateLimitItemPerMinute(1), "warnings", self.things, who):
            logger.warning("%s is past the limit on %s", who, self.things)
        raise RateLimited(past_limit(self.things, most))


def forget_counts() -> None:
    _with_counts(lambda counts: counts.storage.reset())


def _with_counts(work: Callable[[FixedWindowRateLimiter], object]) -> None:
    if not settings.LADDER_RATE_LIMITS:
        return
    try:
        work(limiter(settings.REDIS_URL))
    except RedisError:  # play goes on, and each process counts for itself
        work(limiter(""))
