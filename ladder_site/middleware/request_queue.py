"""A queue for bursts of requests.

Django gives each request a thread and a connection of its own. Hundreds at once would empty the
pool, or crowd SQLite's lock, and keep the sockets' moves waiting.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

AT_ONCE = 10

_Application = Callable[[Any, Any, Any], Awaitable[None]]


def queue_requests(application: _Application) -> _Application:
    """Daphne has read a request's body by now, so a slow client holds no slot."""
    slots = asyncio.Semaphore(AT_ONCE)

    async def middleware(scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz" or scope["path"].startswith(settings.STATIC_URL):
            await application(scope, receive, send)
        else:
            async with slots:
                await application(scope, receive, send)

    return middleware
