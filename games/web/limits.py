"""Rate limits."""

from contextlib import suppress
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError

from games.engine.refusals import Code, Refusal
from games.web.clients import client_address


@dataclass(frozen=True)
class AddressLimit:
    """So many a minute from one address. Counted in the cache, which Redis shares."""

    things: str
    per_minute: int

    def spend(self, request: HttpRequest) -> None:
        if not settings.LADDER_RATE_LIMITS:
            return
        key = f"limit:{self.things.replace(' ', '-')}:{client_address(request)}"
        # ValueError: the minute ran out between the two calls. Without Redis, play goes on.
        with suppress(ValueError, RedisError):
            cache.add(key, 0, timeout=60)
            spent = cache.incr(key)
            if spent == 1:  # Redis makes a key that has just expired anew, to last for ever
                cache.touch(key, 60)
            if spent > self.per_minute:
                message = f"The limit is {self.per_minute} {self.things} a minute. Try again soon."
                raise Refusal(Code.RATE_LIMITED, message)
