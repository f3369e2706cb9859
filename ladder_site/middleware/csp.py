"""Naming our websockets in the Content Security Policy. Safari 15 leaves them out of `'self'`."""

from contextlib import suppress
from urllib.parse import urlsplit

from csp.constants import SELF
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class OwnSocketsCSPMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            sockets = [f"{scheme}://{host}" for host in _hosts(request) for scheme in ("ws", "wss")]
            parts.update = {"connect-src": [SELF, *sockets]}
        return parts


def _hosts(request: HttpRequest) -> list[str]:
    """A proxy may pass on another name than the public one."""
    hosts = {urlsplit(settings.LADDER_PUBLIC_URL).netloc}
    with suppress(DisallowedHost):
        hosts.add(request.get_host())
    return sorted(hosts - {""})
