"""The language whose words a curator is working on. It is in the address, never in the session.

So each tab has its own, and a form is sent to the language in which it was opened.
"""

from django.http import HttpRequest, QueryDict
from django.urls import reverse

from games.words.languages import language_of_link, language_query, word_languages
from solver.languages import ENGLISH, language_called

KEPT_FILTERS = "_changelist_filters"


def curated_language(request: HttpRequest) -> str:
    """Django carries a list's query to its forms as `KEPT_FILTERS`. Raises Http404."""
    kept = QueryDict(request.GET.get(KEPT_FILTERS)).get("language", "")
    return kept if kept in word_languages() else language_of_link(request)


def url_in(language: str, view: str, /, *args: object, **query: str) -> str:
    return reverse(view, args=args, query=query | language_query(language))


def with_language(name: str, language: str) -> str:
    """For the history, which all languages share."""
    return name if language == ENGLISH else f"{name} ({language_called(language).name})"
