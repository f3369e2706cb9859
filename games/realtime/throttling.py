"""How fast one socket may send, and how many one address may open."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.web.clients import counted_address
from games.web.refusals import RateLimited

SOCKETS_AN_ADDRESS = 5000  # in each process. A school of 1,000 fits, with several tabs each.

_open_sockets: Counter[str] = Counter()


def too_many_sockets() -> dict[str, object]:
    most = number_format(SOCKETS_AN_ADDRESS, force_grouping=True)
    message = _("The limit is %(most)s sockets from one address.") % {"most": most}
    return {"type": "result", "id": None, "ok": False, "code": RateLimited.code, "message": message}


def socket_address(scope: dict[str, Any]) -> str:
    return counted_address((scope.get("client") or [""])[0])


@contextmanager
def counted_socket(scope: dict[str, Any]) -> Iterator[bool]:
    """Counts a socket against its address, and gives whether that is within the limit."""
    address = socket_address(scope)
    _open_sockets[address] += 1
    try:
        yield _open_sockets[address] <= SOCKETS_AN_ADDRESS or not settings.LADDER_RATE_LIMITS
    finally:
        _open_sockets[address] -= 1
        if not _open_sockets[address]:
            del _open_sockets[address]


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
            message = _("Slow down: the limit is %(most)s commands a second.")
            raise RateLimited(message % {"most": self.PER_SECOND})
