"""Mending links that were spoilt on their way: by a chat's punctuation, a slash or capitals."""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path

_View = Callable[[HttpRequest], HttpResponse]

_NOT_PAGES = ("/api/", "/admin/", "/static/")
_UP_TO_LAST_LETTER = re.compile(r".*[^\W_]|/", re.DOTALL)


def mend_links(get_response: _View) -> _View:
    """Only an address that leads nowhere is changed, since a username may end in a full stop."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_page = request.method in ("GET", "HEAD") and not request.path.startswith(_NOT_PAGES)
        if response.status_code == 404 and is_page and (path := _mended(request.path_info)):
            query = request.META.get("QUERY_STRING")
            return HttpResponseRedirect(escape_uri_path(path) + (f"?{query}" if query else ""))
        return response

    return middleware


def _mended(path: str) -> str | None:
    """The least change that gives one of the site's routes."""
    bare = found[0] if (found := _UP_TO_LAST_LETTER.match(path)) else path
    # A room's code is read in any case, and trying it again would count as a second wrong one.
    guesses = (path.rstrip("/") or "/", bare, bare if bare.startswith("/rooms/") else bare.lower())
    return next((guess for guess in guesses if guess != path and is_valid_path(guess)), None)
