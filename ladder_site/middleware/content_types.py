"""Content-Type headers that Django would stumble on."""

from typing import Any

from channels.middleware import BaseMiddleware
from django.utils.http import parse_header_parameters


class ContentTypeMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    """Leaves the header out under /api/, where every body is JSON, and where it is malformed.

    Django parses it before any of its middleware runs, and lets the error out as a 500.
    """

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        is_api = scope["path"].startswith("/api/")
        headers = [
            (name, value)
            for name, value in scope["headers"]
            if name != b"content-type" or (not is_api and _parses(value))
        ]
        await self.inner(scope | {"headers": headers}, receive, send)


def _parses(header: bytes) -> bool:
    try:
        parse_header_parameters(header.decode("latin-1"))
    except (ValueError, LookupError):
        return False
    return True
