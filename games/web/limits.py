"""Rate limits."""

import logging
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from redis import RedisError

from games.engine.refusals import Code, Refusal
from games.web.clients import client_address

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class AddressLimit:
    """So many a minute from one address. Counted in the cache, which Redis shares."""

    things: str
    per_minute: int

    def spend(self, request: HttpRequest) -> None:
        if not settings.LADDER_RATE_LIMITS:
            return
        address = client_address(request)
        key = f"limit:{self.things.replace(' ', '-')}:{address}"
        try:
            spent = _count(caches["default"], key)
        except RedisError:  # play goes on, and each process counts for itself
            spent = _count(caches["local"], key)
        if spent == self.per_minute + 1:
            logger.warning("%s is past the limit on %s", address, self.things)
        if spent > self.per_minute:
            message = f"The limit is {self.per_minute} {self.things} a minute. Try again soon."
            raise Refusal(Code.RATE_LIMITED, message)


def _count(cache: BaseCache, key: str) -> int:
    cache.add(key, 0, timeout=60)
    try:
        spent = cache.incr(key)
    except ValueError:  # the minute ran out between the two calls
        return 1
    if spent == 1:  # Redis makes a key that has just expired anew, to last for ever
        cache.touch(key, 60)
    return spent
