"""The packaged word lists from which ours are built. Each gives words as they are truly spelt."""

import gzip
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from solver import Dictionary
from solver.wordlist.affixes import inflected

LENGTHS = range(3, 9)

_ACCEPTED_LEVEL = 80
_EVERYDAY_LEVEL = 35
_EVERYDAY_SPELLINGS = ("english", "american")
_SCOWL_FILE = re.compile(r"(?P<spelling>.+)-words\.(?P<level>[0-9]+)")


class Entry(NamedTuple):
    spelling: str
    tier: str | None = None
    """Where the source does not say, frequency decides."""
    stem: str | None = None
    """What it is made from, if it is no headword."""


def read_scowl(folder: Path) -> Iterator[Entry]:
    for path in folder.glob("*-words.*"):
        name = _SCOWL_FILE.fullmatch(path.name)
        if name and (level := int(name["level"])) <= _ACCEPTED_LEVEL:
            is_everyday = name["spelling"] in _EVERYDAY_SPELLINGS and level <= _EVERYDAY_LEVEL
            # Debian ships UTF-8 and upstream Latin-1. Latin-1 decodes both, and the
            # accented words that it garbles are left out anyway.
            for word in filter(str.islower, path.read_text("latin-1").split("\n")):
                yield Entry(word, "everyday" if is_everyday else "rare")


def read_tanglet(path: Path) -> Iterator[Entry]:
    """Each line has a word in capitals, and then its spellings, unless it is spelt plainly."""
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        yield from map(Entry, line.split()[1:] or [line.lower()])


def read_list(path: Path) -> Iterator[Entry]:
    return map(Entry, Dictionary.from_file(path))


def read_hunspell(path: Path) -> Iterator[Entry]:
    for stem, forms in inflected(path, LENGTHS[-1]):
        yield from (Entry(form, stem=None if form == stem else stem) for form in forms)


READERS: dict[str, Callable[[Path], Iterator[Entry]]] = {
    "scowl": read_scowl,
    "hunspell": read_hunspell,
    "tanglet": read_tanglet,
    "list": read_list,
}
