"""The words that this site plays with: a dictionary, and the admins' edits to it."""

import math
import time
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from games.words.models import MAX_WORD_LENGTH, WordEdit
from solver import Dictionary, english
from solver.files import UnusableFile
from solver.words import Tier

Edits = dict[str, Tier | None]
"""Each word's new tier, or None where it is removed."""

_TRUSTED_SECONDS = 1.0


class _Reading(NamedTuple):
    base: Dictionary
    edits: Edits
    words: Dictionary
    taken_at: float


_last: _Reading | None = None


def site_words() -> Dictionary:
    """The list as it stands. Other processes' edits are looked for at most once a second."""
    last = _last
    if last and last.base is base_words() and time.monotonic() - last.taken_at < _TRUSTED_SECONDS:
        return last.words
    return fresh_words()[0]


def fresh_words() -> tuple[Dictionary, Edits]:
    """The list as it stands this instant, and the edits that make it so."""
    global _last
    base, now, edits = base_words(), time.monotonic(), stored_edits()
    last = _last if _last and _last.base is base else _Reading(base, {}, base, -math.inf)
    # Only the difference is applied, so that other word lengths keep their graphs.
    changed = {word for word, _ in last.edits.items() ^ edits.items()}
    changes = {word: edits.get(word, tier_in(base, word)) for word in changed}
    words = last.words.edited(changes) if changes else last.words
    if now >= last.taken_at:
        _last = _Reading(base, edits, words, now)
    return words, edits


def forget_words() -> None:
    """Make the next call read the edits again."""
    global _last
    _last = None


def stored_edits() -> Edits:
    rows = WordEdit.objects.values_list("word", "tier")
    return {word: None if tier is None else Tier(tier) for word, tier in rows}


def base_words() -> Dictionary:
    """The list before any edit."""
    return _from_file(settings.LADDER_DICTIONARY) if settings.LADDER_DICTIONARY else english()


def tier_in(words: Dictionary, word: str) -> Tier | None:
    return words.tier(word) if word in words else None


def tier_name(tier: Tier | None) -> str:
    return "not in the list" if tier is None else tier.name.lower()


@cache
def _from_file(path: str) -> Dictionary:
    try:
        words = Dictionary.from_file(path)
    except UnusableFile as error:
        raise ImproperlyConfigured(f"LADDER_DICTIONARY: {error}") from error
    too_long = [word for word in words if len(word) > MAX_WORD_LENGTH]
    return words.edited(dict.fromkeys(too_long)) if too_long else words
