"""A queue for bursts of requests.

Django gives each request a thread and a connection of its own. Hundreds at once would empty the
pool, or crowd SQLite's lock, and keep the sockets' moves waiting.
"""

import asyncio
from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

AT_ONCE = 10


class RequestQueueMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    """Daphne has read a request's body by now, so a slow client holds no slot."""

    def __init__(self, inner: Any) -> None:
        super().__init__(inner)
        self._slots = asyncio.Semaphore(AT_ONCE)

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] == "/healthz" or scope["path"].startswith(settings.STATIC_URL):
            await self.inner(scope, receive, send)
        else:
            async with self._slots:
                await self.inner(scope, receive, send)
