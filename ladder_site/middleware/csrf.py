from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.web.links import is_local

_View = Callable[[HttpRequest], HttpResponse]


def accept_own_origin(get_response: _View) -> _View:
    """On a secure request, Django's CSRF check wants an https Origin. Two safe callers lack one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        headers = request.headers
        if request.is_secure() and settings.LADDER_PUBLIC_URL:
            # No page of another site can send the token as a header.
            script = "X-CSRFToken" in headers and not ("Origin" in headers or "Referer" in headers)
            own_page = f"http://{request.get_host()}"
            on_loopback = headers.get("Origin") == own_page and is_local(own_page)
            if script or on_loopback:
                request.META["HTTP_ORIGIN"] = settings.LADDER_PUBLIC_URL
        return get_response(request)

    return middleware
