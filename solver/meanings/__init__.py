"""What English words mean, and their clues. Each file is read when it is first needed."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from solver.dictionary import Dictionary


class Meaning(NamedTuple):
    base: str
    """The word of which this is an inflection, or else the word itself."""
    text: str | None


def clue_for(word: str, words: Dictionary) -> str | None:
    return clues().get(word) if words.is_english else None


def has_clues(ladder: Iterable[str], words: Dictionary) -> bool:
    return all(clue_for(word, words) for word in ladder)


def meaning_of(word: str, words: Dictionary) -> Meaning:
    entry = _entry(word) if words.is_english and word.isalpha() else None
    if entry and entry.startswith("="):
        return Meaning(entry[1:], _entry(entry[1:]))
    return Meaning(word, entry)


@cache
def clues() -> dict[str, str]:
    return read_table("clues.tsv")


def read_table(name: str) -> dict[str, str]:
    lines = (files(__name__) / name).read_text("ascii").splitlines()
    return dict(line.split("\t") for line in lines)


def _entry(word: str) -> str | None:
    # Searched as one string, which takes far less memory than a dict.
    table = _meanings()
    if (line := table.find(f"\n{word}\t")) < 0:
        return None
    return table[table.index("\t", line) + 1 : table.index("\n", line + 1)]


@cache
def _meanings() -> str:
    return "\n" + (files(__name__) / "meanings.tsv").read_text("ascii")
