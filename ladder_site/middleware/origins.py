"""Keeping other sites' pages off our websockets."""

from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings
from django.http.request import split_domain_port, validate_host


def is_own_origin(origin: str, host: str) -> bool:
    """Unlike Channels' own check, this compares ports: another port is another site."""
    if settings.LADDER_PUBLIC_URL and origin == settings.LADDER_PUBLIC_URL:
        return True
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known_host and origin in (f"http://{host}", f"https://{host}")


class SameOriginMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        origin, host = (headers.get(n, b"").decode("latin-1").lower() for n in (b"origin", b"host"))
        if is_own_origin(origin, host):
            await self.inner(scope, receive, send)
        else:
            await receive()
            await send({"type": "websocket.close"})
