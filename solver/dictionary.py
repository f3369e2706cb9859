"""A set of words with their tiers, and the shipped lists."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache

from solver.alphabet import Alphabet, unaccented
from solver.files import FilePath, Report
from solver.graph import StretchGraph, WordGraph
from solver.languages import ENGLISH, UNKNOWN, Language, language_called
from solver.readers.dictionaries import read_words
from solver.words import Tier, needs_stretch

logger = logging.getLogger(__name__)

TOP_BAND = 4
"""The band of the most familiar words. The least familiar common words are in band 1."""

_ENGLISH_SHARE = 0.7
_EVERY_LENGTH = -1


class Dictionary:
    """An immutable set of words. Entries that are not all letters are left out."""

    stretch = False
    """Whether a step may also add a letter or drop one."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.alphabet = Alphabet.of(entries := list(words))
        self._tiers = dict.fromkeys(filter(str.isalpha, map(self.fold, entries)), Tier.EVERYDAY)
        self._language: Language | None = None
        self._bands: Mapping[str, int] | None = None
        self._graphs: dict[int, WordGraph] = {}

    @classmethod
    def from_file(
        cls,
        path: FilePath,
        *,
        report: Report = logger.warning,
        encoding: str | None = None,
        column: str | None = None,
    ) -> Dictionary:
        """The words in a file, all everyday. Raises UnusableFile; tells `report` what it skips."""
        tiers, alphabet = read_words(path, report, encoding, column)
        dictionary = cls.tiered(tiers)
        dictionary.alphabet = alphabet
        return dictionary

    @classmethod
    def tiered(cls, tiers: dict[str, Tier], bands: Mapping[str, int] | None = None) -> Dictionary:
        """A dictionary that takes over `tiers`, whose words are normalized already.

        `bands` has the common words. Without it, every everyday word is in the top band.
        """
        dictionary = cls()
        dictionary._tiers, dictionary._bands = tiers, bands
        return dictionary

    def __contains__(self, word: object) -> bool:
        return word in self._tiers or (isinstance(word, str) and self.fold(word) in self._tiers)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tiers)

    def __len__(self) -> int:
        return len(self._tiers)

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def __getstate__(self) -> dict[str, object]:
        """A copy for another process leaves the graphs behind."""
        shared = ("_tiers", "_bands", "_language", "alphabet", "stretch")
        return {name: getattr(self, name) for name in shared} | {"_graphs": {}}

    def fold(self, typed: str) -> str:
        """A word as it is stored."""
        return self.alphabet.fold(typed)

    def meant_by(self, word: str, choices: Iterable[str]) -> str:
        """Where accents count, a word that is not in the list is the one choice that has them."""
        if word in self._tiers or self.alphabet.accented is not None:
            return word
        alike = [each for each in choices if unaccented(each) == unaccented(word)]
        return alike[0] if len(alike) == 1 else word

    @property
    def language(self) -> Language:
        """Whose clues and meanings apply. A list of one's own is English, or else unknown."""
        if self._language is None:
            short = [word for word in self._tiers if 3 <= len(word) <= 5]
            is_english = sum(word in english() for word in short) > len(short) * _ENGLISH_SHARE
            self._language = english().language if is_english else UNKNOWN
        return self._language

    def tier(self, word: str) -> Tier:
        return self._tiers[word]

    def band(self, word: str) -> int:
        """How familiar a common word is, from 1 to `TOP_BAND`. It is 0 for any other word."""
        if self._tiers.get(word) is not Tier.EVERYDAY:
            return 0
        return TOP_BAND if self._bands is None else self._bands.get(word, 0)

    def is_common(self, word: str) -> bool:
        return self.band(word) > 0

    def oddness(self, *words: str) -> tuple[int, int, int, int]:
        """Orders words, or ladders of one length, from the commonest."""
        tiers = [self._tiers[word] for word in words]
        bands = [self.band(word) for word in words]
        return tiers.count(Tier.RUDE), tiers.count(Tier.RARE), bands.count(0), -sum(bands)

    def with_stretch(self, stretch: bool = True) -> Dictionary:
        """The same words, under the rule that a step may add or drop a letter if `stretch`."""
        return self._stretched if stretch and not self.stretch else self

    def suited_to(self, *words: str) -> Dictionary:
        """With Stretch, if nothing else could join these words."""
        return self.with_stretch(needs_stretch(*map(self.fold, words)))

    def may_join(self, word: str, other: str) -> bool:
        """Whether their lengths allow a ladder between them."""
        return self.stretch or not needs_stretch(word, other)

    @cached_property
    def _stretched(self) -> Dictionary:
        copy = self._like(self._tiers)
        copy.stretch = True
        return copy

    @cached_property
    def everyday(self) -> Dictionary:
        return self.only(lambda word: self._tiers[word] is Tier.EVERYDAY)

    @cached_property
    def common(self) -> Dictionary:
        return self.only(self.is_common)

    @cached_property
    def without_rude(self) -> Dictionary:
        return self.only(lambda word: self._tiers[word] is not Tier.RUDE)

    @property
    def is_english(self) -> bool:
        return self.language.code == ENGLISH

    def only(self, keeps: Callable[[str], bool]) -> Dictionary:
        """This dictionary itself, graphs and all, if it `keeps` every word."""
        kept = {word: tier for word, tier in self._tiers.items() if keeps(word)}
        return self if len(kept) == len(self) else self._like(kept)

    def graph(self, length: int) -> WordGraph:
        """The graph that words of this length are in, built when first needed."""
        key = _EVERY_LENGTH if self.stretch else length
        if key not in self._graphs:
            self._graphs[key] = (
                StretchGraph(self._tiers) if self.stretch else WordGraph(self._of_length(length))
            )
        return self._graphs[key]

    def neighbours(self, word: str) -> list[str]:
        """The words one step from `word`, in the order of its graph."""
        graph = self.graph(len(word))
        return [graph.words[index] for index in graph.adjacent[graph.ids[word]]]

    def edited(self, changes: Mapping[str, Tier | None]) -> Dictionary:
        """A copy with words added or moved to a tier, or removed where the tier is None."""
        merged = {**self._tiers, **changes}
        tiers = {word: tier for word, tier in merged.items() if tier is not None}
        copy = self._like(tiers)
        touched = {_EVERY_LENGTH, *map(len, changes)}
        copy._graphs = {n: graph for n, graph in self._graphs.copy().items() if n not in touched}
        return copy

    def including(self, words: Iterable[str]) -> Dictionary:
        """This dictionary, with any of `words` that it lacks added as rare."""
        missing = frozenset(word for word in words if word not in self._tiers)
        return _with_rare(self, missing) if missing else self

    def _like(self, tiers: dict[str, Tier]) -> Dictionary:
        copy = self.tiered(tiers, self._bands)
        copy.stretch, copy.alphabet, copy._language = self.stretch, self.alphabet, self._language
        return copy

    def _of_length(self, length: int) -> dict[str, Tier]:
        return {word: tier for word, tier in self._tiers.items() if len(word) == length}


@lru_cache(maxsize=8)
def _with_rare(dictionary: Dictionary, words: frozenset[str]) -> Dictionary:
    return dictionary.edited(dict.fromkeys(words, Tier.RARE))


@cache
def words_in(code: str) -> Dictionary:
    """The shipped list of a language, such as "es": its words of 3 to 8 letters."""
    language, tiers = language_called(code), dict[str, Tier]()
    for tier in Tier:
        tiers.update(dict.fromkeys(language.text(f"{tier.name.lower()}.txt").split(), tier))
    lines = language.text("common.txt").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    words = Dictionary.tiered(tiers, {word: int(band) for word, band in rows})
    words.alphabet, words._language = language.alphabet, language
    return words


def english() -> Dictionary:
    return words_in(ENGLISH)
