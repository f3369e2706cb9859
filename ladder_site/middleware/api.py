from collections.abc import Callable

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext_lazy

from games.web.errors import UNAVAILABLE, error_response
from games.web.refusals import BadRequest, NotFound, TooLarge, Unavailable
from games.web.schemas import body_too_large, most_body_bytes

_View = Callable[[HttpRequest], HttpResponse]

_API_ERRORS = {
    400: BadRequest(gettext_lazy("The request is malformed, or names another host.")),
    404: NotFound(gettext_lazy("There is no such route.")),
    405: BadRequest(gettext_lazy("This route does not take that method.")),
    503: Unavailable(UNAVAILABLE),
}
_API_FAULT = Unavailable(gettext_lazy("Something went wrong on the site. Try again."))


class ApiMiddleware:
    """Under /api/, limits a body's size and makes every error JSON, Django's own too."""

    def __init__(self, get_response: _View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return self.get_response(request)
        if _too_large(request):
            return error_response(TooLarge(body_too_large(request.path)))
        response = self.get_response(request)
        if response.status_code >= 400 and "json" not in response["Content-Type"]:
            refusal = _API_ERRORS.get(response.status_code, _API_FAULT)
            response.content = error_response(refusal).content
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        add_never_cache_headers(response)
        return response


def _too_large(request: HttpRequest) -> bool:
    try:
        return len(request.body) > most_body_bytes(request.path)
    except RequestDataTooBig:
        return True
