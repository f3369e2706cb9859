"""Every shortest ladder between two words, as one layered graph."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from solver.dictionary import Dictionary
from solver.routes import on_shortest_ladders
from solver.words import Tier


@dataclass(frozen=True)
class ShortestLadders:
    words: Dictionary
    layers: list[list[str]]
    """The words that lie on a shortest ladder, by their steps from the start."""
    onward: dict[str, list[str]]
    """For each of them, its neighbours in the next layer."""

    @classmethod
    def between(
        cls,
        start: str,
        end: str,
        words: Dictionary,
        *,
        used: Collection[str] = (),
        up_to: Tier = Tier.RUDE,
    ) -> ShortestLadders | None:
        start, end = words.fold(start), words.fold(end)
        if not (distances := on_shortest_ladders(start, end, words, used=used, up_to=up_to)):
            return None
        layers, onward = [[start]], dict[str, list[str]]({end: []})
        for left in reversed(range(distances[start])):
            for word in layers[-1]:
                onward[word] = [w for w in words.neighbours(word) if distances.get(w) == left]
            layers.append(list(dict.fromkeys(w for word in layers[-1] for w in onward[word])))
        return cls(words, layers, onward)

    def count(self) -> int:
        ways: dict[str, int] = {}
        for layer in reversed(self.layers):
            ways |= {word: sum(ways[w] for w in self.onward[word]) or 1 for word in layer}
        return ways[self.layers[0][0]]

    def plainest(self) -> list[str]:
        """The one to show: with the fewest rude words, then rare ones, and then the commonest."""
        return self.plainest_onward()[self.layers[0][0]]

    def plainest_onward(self) -> dict[str, list[str]]:
        """For each word, the plainest way from it to the end."""
        best: dict[str, list[str]] = {}
        for layer in reversed(self.layers):
            for word in layer:
                ways = (best[w] for w in self.onward[word])
                best[word] = [word, *min(ways, key=lambda w: self.words.oddness(*w), default=[])]
        return best


def plainest_ladder(
    start: str, end: str, words: Dictionary, *, up_to: Tier = Tier.RUDE
) -> list[str] | None:
    shortest = ShortestLadders.between(start, end, words, up_to=up_to)
    return shortest.plainest() if shortest else None
