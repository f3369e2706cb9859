"""Keeping NUL out of queries. PostgreSQL raises an error where SQLite would find nothing."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

_View = Callable[[HttpRequest], HttpResponse]


def replace_nuls(get_response: _View) -> _View:
    """Put U+FFFD for each NUL in the address and the cookies. Forms check their own fields."""

    def middleware(request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        request.META["QUERY_STRING"] = query.replace("\0", "%00").replace("%00", "%EF%BF%BD")
        request.path_info = request.path_info.replace("\0", "\ufffd")
        request.COOKIES = {k: text.replace("\0", "\ufffd") for k, text in request.COOKIES.items()}
        return get_response(request)

    return middleware
