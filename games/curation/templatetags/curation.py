"""Links that stay in the language that a curator is working on, and those that leave it."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.template import RequestContext

from games.curation.languages import curated_language, url_in
from games.words.languages import language_query, word_languages
from solver.languages import language_called

register = template.Library()

_KEPT_ON_SWITCHING = ("month", "date")


@register.simple_tag(takes_context=True)
def language_url(context: RequestContext, view: str, *args: object, **query: str) -> str:
    """Like `url`, with a query. On a puzzle's or a pack's own page, the language is its own."""
    own = getattr(context.get("original"), "language", None)
    language = own if own in word_languages() else curated_language(context.request)
    return url_in(language, view, *args, **query)


@register.inclusion_tag("curation/language_switch.html", takes_context=True)
def language_switch(context: RequestContext) -> dict[str, Any]:
    request = context.request
    kept = {name: request.GET[name] for name in _KEPT_ON_SWITCHING if name in request.GET}
    links = [
        (language_called(code), f"{request.path}?{urlencode(kept | language_query(code))}")
        for code in word_languages()
    ]
    return {"links": links, "current": curated_language(request)}
