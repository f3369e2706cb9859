"""Where a request comes from."""

from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The peer's address or, behind the site's own proxy, the one that the proxy saw."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    with suppress(ValueError):
        if settings.LADDER_PUBLIC_URL and ip_address(peer).is_private:
            # Only the last entry is the proxy's word; a client can send the others.
            forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
            return str(ip_address(forwarded.strip()))
    return peer
