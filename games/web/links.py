"""Links that are meant to be opened on someone else's device."""

import io
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse

_network_origin = ""


def set_network_origin(origin: str) -> None:
    """Note where other machines can reach this server."""
    global _network_origin
    _network_origin = origin


def shareable_link(request: HttpRequest, path: str) -> str:
    link = request.build_absolute_uri(path)
    origin = settings.LADDER_PUBLIC_URL or (_network_origin if is_local(link) else "")
    return origin + path if origin else link


def qr_code(request: HttpRequest, path: str) -> HttpResponse:
    image, code = io.BytesIO(), segno.make_qr(shareable_link(request, path))
    code.save(image, kind="svg", dark="#1f2430", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def is_local(link: str) -> bool:
    """Whether the link opens on this machine alone."""
    host = urlsplit(link).hostname or ""
    return host in ("localhost", "127.0.0.1", "::1", "0.0.0.0") or host.endswith(".localhost")
