"""The packaged word lists from which ours are built. Each gives words as they are truly spelt."""

import gzip
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from spylls import hunspell
from spylls.hunspell.data.aff import Aff, Suffix

from solver import Dictionary

LENGTHS = range(3, 9)

_ACCEPTED_LEVEL = 80
_EVERYDAY_LEVEL = 35
_EVERYDAY_SPELLINGS = ("english", "american")
_SCOWL_FILE = re.compile(r"(?P<spelling>.+)-words\.(?P<level>[0-9]+)")
_LONGEST_STEM = LENGTHS[-1] + 3  # no suffix shortens one by more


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
    """Each line has a word in capitals, and then its spellings."""
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        yield from map(Entry, line.split()[1:])


def read_list(path: Path) -> Iterator[Entry]:
    return map(Entry, Dictionary.from_file(path))


def read_hunspell(path: Path) -> Iterator[Entry]:
    """Stems and what their affixes make of them. Names have capitals, and units keep their case."""
    dictionary = hunspell.Dictionary.from_files(str(path.with_suffix("")))
    rules, inflect = dictionary.aff, _inflector(dictionary.aff)
    for word in dictionary.dic.words:
        stem, flags = word.stem, word.flags
        is_barred = not flags.isdisjoint((rules.KEEPCASE, rules.FORBIDDENWORD))
        if is_barred or len(stem) > _LONGEST_STEM or not (stem.isalpha() and stem.islower()):
            continue
        forms = {*inflect(stem, flags)} | (set() if rules.NEEDAFFIX in flags else {stem})
        prefixes = [prefix for flag in flags for prefix in rules.PFX.get(flag, ())]
        prefixed = {
            prefix.add + form.removeprefix(prefix.strip)
            for prefix in prefixes
            if prefix.add.isalpha() and prefix.cond_regexp.search(stem)
            for form in (forms if prefix.crossproduct else {stem})
        }
        for form in forms | prefixed:
            yield Entry(form, stem=None if form == stem else stem)


def _inflector(rules: Aff) -> Callable[[str, set[str]], Iterator[str]]:
    by_ending: defaultdict[tuple[str, str], list[Suffix]] = defaultdict(list)
    for flag, suffixes in rules.SFX.items():
        for suffix in suffixes:
            if not suffix.add or suffix.add.isalpha():
                by_ending[flag, suffix.strip].append(suffix)

    def fitting(flag: str, stem: str) -> list[Suffix]:
        endings = (stem[cut:] for cut in range(len(stem) + 1))
        return [
            suffix
            for ending in endings
            for suffix in by_ending.get((flag, ending), ())
            if len(stem) - len(ending) + len(suffix.add) <= LENGTHS[-1]
            if suffix.cond_regexp.search(stem)
        ]

    def inflect(stem: str, flags: set[str], depth: int = 2) -> Iterator[str]:
        for suffix in (each for flag in flags for each in fitting(flag, stem)):
            form = stem.removesuffix(suffix.strip) + suffix.add
            if rules.NEEDAFFIX not in suffix.flags:
                yield form
            if depth > 1:
                yield from inflect(form, suffix.flags, depth - 1)

    return inflect


READERS: dict[str, Callable[[Path], Iterator[Entry]]] = {
    "scowl": read_scowl,
    "hunspell": read_hunspell,
    "tanglet": read_tanglet,
    "list": read_list,
}
