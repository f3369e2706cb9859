"""Words on pages, and the links that carry their language."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, json_script

from games.play.own_language import default_language, kept_language
from games.web.languages import page_language
from games.wording.text import capitals
from games.words.description import WordList
from games.words.languages import language_query, word_languages
from solver.languages import language_called
from solver.words import change_between

register = template.Library()
register.filter(capitals)


@register.inclusion_tag("site/rung.html")
def rung(word: str, before: str, target: str) -> dict[str, list[tuple[str, bool, bool]]]:
    """A word as tiles, marking the letter changed since `before` and those that match `target`."""
    columns = zip(word, before or word, target, strict=True)
    return {"tiles": [(capitals(now), now != was, now == goal) for now, was, goal in columns]}


@register.filter
def longer_end(puzzle: Any) -> int:
    return max(len(puzzle.start), len(puzzle.target))


@register.filter
def longest(texts: Sequence[str]) -> int:
    return max(map(len, texts))


@register.filter
def with_previous(ladder: list[str]) -> list[tuple[str, str]]:
    """Each word after the one before it. The first comes after itself."""
    return list(pairwise([ladder[0], *ladder]))


@register.filter
def words_between(par: int) -> range:
    return range(par - 1)


@register.simple_tag(takes_context=True)
def look_up(context: template.Context, word: str) -> str:
    """The attributes of a link that shows a word's meaning, or without scripts leads to one."""
    link = context["word_list"].wiktionary_link(word)
    return format_html('href="{}" data-word="{}" aria-haspopup="dialog"', link, word)


@register.inclusion_tag("site/small_ladder.html", takes_context=True)
def small_ladder(context: template.Context, ladder: list[str]) -> dict[str, Any]:
    """A ladder as linked words, each with its changed letter marked."""
    rungs = []
    for before, word in with_previous(ladder):
        change = change_between(before, word)
        changed = change.position if change and change.kind != "drop" else None
        rungs.append((word, [(letter, at == changed) for at, letter in enumerate(capitals(word))]))
    return {"rungs": rungs, "word_list": context["word_list"]}


@register.simple_tag(takes_context=True)
def example_ladder(context: template.Context) -> list[str]:
    """A site's own list has none, and borrows that of the pages' language."""
    word_list: WordList = context["word_list"]
    return word_list.example or page_language().example


@register.simple_tag(takes_context=True)
def word_list_script(context: template.Context) -> str:
    """An error page has no player to take the list from."""
    word_list = context.get("word_list") or WordList(default_language())
    return json_script(word_list.for_scripts, "word-list")


@register.simple_tag(takes_context=True)
def word_attributes(context: template.Context) -> str:
    """For an element that holds only words of the game."""
    return _attributes(context["word_list"])


@register.filter
def as_word(word: str, word_list: WordList) -> str:
    """A word of the game within a sentence, which may be in another language."""
    return format_html("<span {}>{}</span>", _attributes(word_list), capitals(word))


@register.filter
def spelt(word: str, word_list: WordList) -> str:
    """With its accents, in each way that it is written: maçã/maca."""
    return "/".join(dict.fromkeys(way.lower() for way in word_list.language.spellings(word)))


@register.simple_tag
def has_word_languages() -> bool:
    """Whether there are several to choose among."""
    return len(word_languages()) > 1


@register.filter
def own_name(code: str) -> str:
    """What a language calls itself."""
    return format_html('<span lang="{}">{}</span>', code, language_called(code).name)


@register.simple_tag(takes_context=True)
def other_language(context: template.Context, code: str) -> str:
    """Ends a row of a list with its language, if that is not the page's words'."""
    return "" if code == context["word_list"].code else format_html(" · {}", own_name(code))


@register.simple_tag(takes_context=True)
def words_url(
    context: template.Context, page: str, *args: object, language: str = "", **query: str
) -> str:
    """A link to given words or a given day, which means the same to whoever follows it."""
    query |= language_query(language or context["word_list"].code)
    return reverse(page, args=args, query={name: value for name, value in query.items() if value})


@register.simple_tag(takes_context=True)
def player_url(context: template.Context, page: str, *args: object) -> str:
    """A link to a page that follows the player's words. It names this page's, if they differ."""
    code, request = context["word_list"].code, getattr(context, "request", None)
    is_usual = code == _usual_language(request) if request else not has_word_languages()
    return reverse(page, args=args, query={} if is_usual else {"language": code})


def _attributes(word_list: WordList) -> str:
    return format_html('lang="{}" dir="{}" translate="no"', word_list.lang, word_list.direction)


def _usual_language(request: HttpRequest) -> str:
    return kept_language(request) or default_language()
