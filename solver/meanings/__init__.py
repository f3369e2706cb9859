"""What words mean, and their clues."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.dictionary import Dictionary


class Meaning(NamedTuple):
    base: str
    """The word of which this is an inflection, or else the word itself."""
    text: str | None


def clue_for(word: str, words: Dictionary) -> str | None:
    return words.language.clues.get(word)


def has_clues(ladder: Iterable[str], words: Dictionary) -> bool:
    return all(clue_for(word, words) for word in ladder)


def meaning_of(word: str, words: Dictionary) -> Meaning:
    """Where a language has no table of meanings, a word's clue is its meaning."""
    language = words.language
    entry = language.look_up("meanings.tsv", word) or language.clues.get(word)
    if entry and entry.startswith("="):
        return Meaning(entry[1:], language.look_up("meanings.tsv", entry[1:]))
    return Meaning(word, entry)
