"""The words of one length, joined where they differ in one letter."""

from collections import defaultdict
from collections.abc import Mapping

from solver.words import Tier


class WordGraph:
    """Words by integer id. Each adjacency list runs by position and then alphabetically."""

    def __init__(self, tiers: Mapping[str, Tier]) -> None:
        self.words = sorted(tiers)
        self.ids = {word: index for index, word in enumerate(self.words)}
        self.tiers = [tiers[word] for word in self.words]
        self.adjacent: list[list[int]] = [[] for _ in self.words]
        for position in range(len(self.words[0]) if self.words else 0):
            self._join_at(position)

    def _join_at(self, position: int) -> None:
        alike: defaultdict[str, list[int]] = defaultdict(list)
        for word, index in self.ids.items():
            alike[word[:position] + word[position + 1 :]].append(index)
        for group in alike.values():
            if len(group) > 1:
                for place, index in enumerate(group):
                    self.adjacent[index] += group[:place] + group[place + 1 :]
