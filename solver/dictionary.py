"""A set of words with their tiers, and the shipped English list."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files

from solver.files import FilePath
from solver.graph import WordGraph
from solver.readers.dictionaries import read_words
from solver.words import Tier, normalize

logger = logging.getLogger(__name__)


class Dictionary:
    """An immutable set of words. Entries that are not all letters are left out."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._tiers = dict.fromkeys(filter(str.isalpha, map(normalize, words)), Tier.EVERYDAY)
        self._graphs: dict[int, WordGraph] = {}

    @classmethod
    def from_file(
        cls, path: FilePath, *, report: Callable[[str], object] = logger.warning
    ) -> Dictionary:
        """The words in a file, all everyday. Raises UnusableFile; tells `report` what it skips."""
        return cls.tiered(read_words(path, report))

    @classmethod
    def tiered(cls, tiers: dict[str, Tier]) -> Dictionary:
        """A dictionary that takes over `tiers`, whose words are normalized already."""
        dictionary = cls()
        dictionary._tiers = tiers
        return dictionary

    def __contains__(self, word: object) -> bool:
        return word in self._tiers or (isinstance(word, str) and normalize(word) in self._tiers)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tiers)

    def __len__(self) -> int:
        return len(self._tiers)

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def tier(self, word: str) -> Tier:
        return self._tiers[word]

    @cached_property
    def everyday(self) -> Dictionary:
        return self.tiered({w: tier for w, tier in self._tiers.items() if tier is Tier.EVERYDAY})

    def graph(self, length: int) -> WordGraph:
        """The graph of one word length, built when first needed."""
        if length not in self._graphs:
            self._graphs[length] = WordGraph(self._of_length(length))
        return self._graphs[length]

    def neighbours(self, word: str) -> list[str]:
        """The words one letter from `word`, by position and then alphabetically."""
        graph = self.graph(len(word))
        return [graph.words[index] for index in graph.adjacent[graph.ids[word]]]

    def edited(self, changes: Mapping[str, Tier | None]) -> Dictionary:
        """A copy with words added or moved to a tier, or removed where the tier is None."""
        merged = {**self._tiers, **changes}
        copy = self.tiered({word: tier for word, tier in merged.items() if tier is not None})
        touched = {len(word) for word in changes}
        copy._graphs = {n: graph for n, graph in self._graphs.copy().items() if n not in touched}
        return copy

    def including(self, words: Iterable[str]) -> Dictionary:
        """This dictionary, with any of `words` that it lacks added as rare."""
        missing = frozenset(word for word in words if word not in self._tiers)
        return _with_rare(self, missing) if missing else self

    def _of_length(self, length: int) -> dict[str, Tier]:
        return {word: tier for word, tier in self._tiers.items() if len(word) == length}


@lru_cache(maxsize=8)
def _with_rare(dictionary: Dictionary, words: frozenset[str]) -> Dictionary:
    return dictionary.edited(dict.fromkeys(words, Tier.RARE))


@cache
def english() -> Dictionary:
    """The shipped list: English words of 3 to 8 letters."""
    tiers: dict[str, Tier] = {}
    for tier in Tier:
        text = (files("solver.wordlist") / f"{tier.name.lower()}.txt").read_text("ascii")
        tiers.update(dict.fromkeys(text.split(), tier))
    return Dictionary.tiered(tiers)
