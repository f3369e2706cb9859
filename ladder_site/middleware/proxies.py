"""Believing the site's own proxies, and nobody else, about where a request comes from."""

from typing import Any

from channels.middleware import BaseMiddleware
from django.conf import settings

from games.web.clients import parse_address


class ProxyMiddleware(BaseMiddleware):  # type: ignore[misc]  # Channels is untyped
    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self.inner(as_forwarded(scope), receive, send)


def as_forwarded(scope: dict[str, Any]) -> dict[str, Any]:
    """The scope, with the address and the scheme that the client itself used."""
    peer = parse_address((scope.get("client") or [""])[0])
    if peer is None:
        return scope
    scope, scheme = dict(scope), ""
    trusted = any(peer in network for network in settings.LADDER_TRUSTED_PROXIES)
    if trusted:
        if client := parse_address(_last(scope, b"x-forwarded-for")):
            scope["client"] = (str(client), 0)
        scheme = _last(scope, b"x-forwarded-proto")
    # Loopback is as private as TLS, and redirecting a proxy that names no scheme would never end.
    if not scheme and (trusted or peer.is_loopback):
        scheme = settings.LADDER_PUBLIC_URL.partition(":")[0]
    if scheme == "https":
        scope["scheme"] = "https" if scope["type"] == "http" else "wss"
    return scope


def _last(scope: dict[str, Any], name: bytes) -> str:
    """Only a header's last entry is the proxy's word: a client can send the others."""
    header: bytes = dict(scope["headers"]).get(name, b"")
    return header.decode("latin-1").rpartition(",")[2].strip().lower()
