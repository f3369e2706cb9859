from itertools import pairwise
from urllib.parse import quote

from django import template
from django.utils.html import format_html

from solver.words import capitals

register = template.Library()
register.filter(capitals)


@register.inclusion_tag("site/rung.html")
def rung(word: str, before: str, target: str) -> dict[str, list[tuple[str, bool, bool]]]:
    """A word as tiles, marking the letter changed since `before` and those that match `target`."""
    columns = zip(word, before or word, target, strict=True)
    return {"tiles": [(capitals(now), now != was, now == goal) for now, was, goal in columns]}


@register.filter
def words_between(par: int) -> range:
    return range(par - 1)


@register.simple_tag
def look_up(word: str) -> str:
    """The attributes of a link that shows a word's meaning, or without scripts leads to one."""
    link = f"https://en.wiktionary.org/wiki/{quote(word)}"
    return format_html('href="{}" data-word="{}" aria-haspopup="dialog"', link, word)


@register.inclusion_tag("site/small_ladder.html")
def small_ladder(ladder: list[str]) -> dict[str, list[tuple[str, list[tuple[str, bool]]]]]:
    """A ladder as linked words, each with its changed letter marked."""
    return {
        "rungs": [
            (word, [(capitals(now), now != was) for now, was in zip(word, before, strict=True)])
            for before, word in pairwise([ladder[0], *ladder])
        ]
    }
