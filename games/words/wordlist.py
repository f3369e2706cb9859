"""The words that this site plays with: each language's list, and the admins' edits to it."""

import math
import time
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from games.words.models import WordEdit
from games.words.source import MAX_WORD_LENGTH, WordSource, share
from solver import Dictionary, words_in
from solver.alphabet import Alphabet
from solver.files import UnusableFile
from solver.languages import ENGLISH, language_called
from solver.wordlist.offensive import with_rude_marked
from solver.words import Tier

Edits = dict[str, Tier | None]
"""Each word's new tier, or None where it is removed."""

_TRUSTED_SECONDS = 1.0


class _Reading(NamedTuple):
    base: Dictionary
    edits: Edits
    words: Dictionary
    taken_at: float


_last: dict[str, _Reading] = {}


def site_words(language: str, *, family: bool = False) -> Dictionary:
    """The words that may be played, in a family game or in any."""
    listed = listed_words(language)
    return listed.without_rude if family else playable(listed)


def listed_words(language: str) -> Dictionary:
    """The list as it stands. Other processes' edits are looked for at most once a second."""
    return _recent_reading(language).words


def playable(listed: Dictionary) -> Dictionary:
    return listed.without_rude if settings.LADDER_FAMILY else listed


def site_source(language: str, edits: Edits | None = None) -> WordSource:
    """What `site_words` is made from, or would be with these edits."""
    edits = _recent_reading(language).edits if edits is None else edits
    own_list = share(base_words(language)) if is_own_list(language) else ""
    return WordSource(language, own_list, frozenset(edits.items()), settings.LADDER_FAMILY)


def fresh_words(language: str) -> tuple[Dictionary, Edits]:
    """The list as it stands this instant, and the edits that make it so."""
    reading = _read(language)
    return reading.words, reading.edits


def forget_words() -> None:
    """Make the next call read the edits again."""
    _last.clear()


def stored_edits(language: str) -> Edits:
    rows = WordEdit.objects.filter(language=language).values_list("word", "tier")
    return {word: None if tier is None else Tier(tier) for word, tier in rows}


def is_own_list(language: str) -> bool:
    return language == ENGLISH and bool(settings.LADDER_DICTIONARY)


def base_words(language: str) -> Dictionary:
    """The list before any edit."""
    if not is_own_list(language):
        return words_in(language)
    options = settings.LADDER_DICTIONARY_ENCODING, settings.LADDER_DICTIONARY_COLUMN
    return _from_file(settings.LADDER_DICTIONARY, *options)


def fold(typed: str, language: str) -> str:
    """A word as it is stored. This reads no shipped list."""
    if is_own_list(language):
        return base_words(language).fold(typed)
    return language_called(language).alphabet.fold(typed)


def own_alphabet() -> Alphabet:
    return base_words(ENGLISH).alphabet if settings.LADDER_DICTIONARY else Alphabet()


def tier_in(words: Dictionary, word: str) -> Tier | None:
    return words.tier(word) if word in words else None


def tier_name(tier: Tier | None) -> str:
    return "not in the list" if tier is None else tier.name.lower()


@cache
def _from_file(path: str, encoding: str, column: str) -> Dictionary:
    try:
        words = with_rude_marked(Dictionary.from_file(path, encoding=encoding, column=column))
    except UnusableFile as error:
        why = error.explained("LADDER_DICTIONARY_{NAME}")
        raise ImproperlyConfigured(f"LADDER_DICTIONARY: {why}") from error
    too_long = [word for word in words if len(word) > MAX_WORD_LENGTH]
    return words.edited(dict.fromkeys(too_long)) if too_long else words


def _recent_reading(language: str) -> _Reading:
    last = _last.get(language)
    is_recent = last and time.monotonic() - last.taken_at < _TRUSTED_SECONDS
    return last if last and is_recent and last.base is base_words(language) else _read(language)


def _read(language: str) -> _Reading:
    base, now, edits = base_words(language), time.monotonic(), stored_edits(language)
    if not ((last := _last.get(language)) and last.base is base):
        last = _Reading(base, {}, base, -math.inf)
    # Only the difference is applied, so that other word lengths keep their graphs.
    changed = {word for word, _ in last.edits.items() ^ edits.items()}
    changes = {word: edits.get(word, tier_in(base, word)) for word in changed}
    reading = _Reading(base, edits, last.words.edited(changes) if changes else last.words, now)
    if now >= last.taken_at:
        _last[language] = reading
    return reading
