"""The language of the pages, which is Django's own."""

from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation

from solver.languages import ENGLISH, Language, shipped_languages


def page_language() -> Language:
    """The one that is active. With none, as in a command, it is English."""
    locale, known = translation.get_language(), shipped_languages()
    return next((each for each in known.values() if each.locale == locale), known[ENGLISH])


def locale_of_scope(scope: dict[str, Any]) -> str:
    """What Django would choose for a request with these headers."""
    request = ASGIRequest({**scope, "method": "GET", "query_string": b""}, BytesIO())
    return translation.get_language_from_request(request)
