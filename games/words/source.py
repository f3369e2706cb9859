"""What the site's word list is made from. It needs no Django, so a worker can make its own."""

from functools import cache, lru_cache
from typing import NamedTuple

from solver import Dictionary, english
from solver.words import Tier

MAX_WORD_LENGTH = 64  # the most that is stored


class WordSource(NamedTuple):
    path: str
    """Empty for the shipped list."""
    edits: frozenset[tuple[str, Tier | None]]
    family: bool
    """Whether rude words are left out."""


@cache
def unedited(path: str) -> Dictionary:
    if not path:
        return english()
    words = Dictionary.from_file(path)
    too_long = [word for word in words if len(word) > MAX_WORD_LENGTH]
    return words.edited(dict.fromkeys(too_long)) if too_long else words


@lru_cache(maxsize=1)
def edited(source: WordSource) -> Dictionary:
    words = unedited(source.path)
    words = words.edited(dict(source.edits)) if source.edits else words
    return words.without_rude if source.family else words
