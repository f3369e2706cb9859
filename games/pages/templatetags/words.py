from itertools import pairwise
from typing import Any

from django import template
from django.utils.html import format_html

from games.wording.text import capitals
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
    for before, word in pairwise([ladder[0], *ladder]):
        change = change_between(before, word)
        changed = change.position if change and change.kind != "drop" else None
        rungs.append((word, [(letter, at == changed) for at, letter in enumerate(capitals(word))]))
    return {"rungs": rungs, "word_list": context["word_list"]}
