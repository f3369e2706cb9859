"""The words of one length, joined where they differ in one letter."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from solver.words import Tier


class WordGraph:
    """Words by integer id. Each adjacency list runs by position and then alphabetically."""

    def __init__(self, tiers: Mapping[str, Tier]) -> None:
        self.words = sorted(tiers)
        self.ids = {word: index for index, word in enumerate(self.words)}
        self.tiers = [tiers[word] for word in self.words]
        self.above = {
            up_to: frozenset(index for index, tier in enumerate(self.tiers) if tier > up_to)
            for up_to in Tier
        }
        self.adjacent: list[tuple[int, ...]] = [() for _ in self.words]
        for position in range(len(self.words[0]) if self.words else 0):
            self._join_at(position)

    def ids_of(self, words: Iterable[str]) -> set[int]:
        """The ids of those of `words` that are in the graph."""
        return {self.ids[word] for word in words if word in self.ids}

    def around(self, indices: Iterable[int]) -> list[int]:
        """The neighbours of all of `indices`, with repeats: one set at the end is the quickest."""
        adjacent = self.adjacent
        neighbours: list[int] = []
        for index in indices:
            neighbours += adjacent[index]
        return neighbours

    def _join_at(self, position: int) -> None:
        """Join the words that are alike but for `position`, without comparing any two."""
        before, after = slice(position), slice(position + 1, None)
        firsts: dict[str, int] = {}
        others: defaultdict[int, list[int]] = defaultdict(list)  # most words are alone: no list
        for word, index in self.ids.items():
            first = firsts.setdefault(word[before] + word[after], index)
            if first != index:
                others[first].append(index)
        for first, rest in others.items():
            group = (first, *rest)
            for place, index in enumerate(group):
                self.adjacent[index] += group[:place] + group[place + 1 :]
