from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from whitenoise.middleware import WhiteNoiseMiddleware

from games.engine.refusals import Code, Refusal
from games.web.bodies import BODY_TOO_LARGE, MAX_BODY_BYTES
from games.web.errors import UNAVAILABLE, error_response
from games.web.links import is_local

_View = Callable[[HttpRequest], HttpResponse]

_API_ERRORS = {
    400: Refusal(Code.BAD_REQUEST, "The request is malformed, or names another host."),
    404: Refusal(Code.NOT_FOUND, "There is no such route."),
    405: Refusal(Code.BAD_REQUEST, "This route does not take that method."),
    503: Refusal(Code.UNAVAILABLE, UNAVAILABLE),
}
_API_FAULT = Refusal(Code.UNAVAILABLE, "Something went wrong on the site. Try again.")


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]  # WhiteNoise is untyped
    """Answers with whole files: they are small, and WhiteNoise's streams are not asynchronous."""

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        # GZipMiddleware weakens the ETag that goes out, and WhiteNoise knows only the strong one.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        stream = WhiteNoiseMiddleware.serve(static_file, request)
        response = HttpResponse(stream.getvalue(), status=stream.status_code)
        response.headers = stream.headers
        if stream.file_to_stream:
            stream.file_to_stream.close()
        return response


class ApiMiddleware:
    """Under /api/, limits a body's size and makes every error JSON, Django's own too."""

    def __init__(self, get_response: _View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return self.get_response(request)
        if _too_large(request):
            return error_response(Refusal(Code.TOO_LARGE, BODY_TOO_LARGE))
        response = self.get_response(request)
        if response.status_code >= 400 and "json" not in response["Content-Type"]:
            refusal = _API_ERRORS.get(response.status_code, _API_FAULT)
            response.content = error_response(refusal).content
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        add_never_cache_headers(response)
        return response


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


def _too_large(request: HttpRequest) -> bool:
    try:
        return len(request.body) > MAX_BODY_BYTES
    except RequestDataTooBig:
        return True
