"""A family of simulated players, who know more or fewer words and look more or less far ahead."""

from math import exp, inf
from random import Random
from typing import NamedTuple

from games.engine.puzzles.solved import SolvedPuzzle
from solver import Dictionary
from solver.words import Tier, letters_apart

PATIENCE = 4
"""They give up this many steps over par."""


class SimulatedPlayer(NamedTuple):
    vocabulary: float
    """At 0 they think of half the words of band 1. Each point more brings in about a band."""
    ahead: int
    """How many steps they look ahead."""
    back: int
    """How many steps they work back from the target."""

    def __str__(self) -> str:
        return f"vocabulary {self.vocabulary:+}, {self.ahead} ahead, {self.back} back"

    def climb(self, puzzle: SolvedPuzzle, words: Dictionary, random: Random) -> list[str]:
        """Their ladder, which stops short if they give up."""
        recalled = {puzzle.target: True}

        def around(word: str, depth: int, used: list[str]) -> dict[str, list[str]]:
            """The way to each word that they can think of within `depth` steps."""
            ways, layer = {word: list[str]()}, [word]
            for _ in range(depth):
                before, layer = layer, []
                for here in before:
                    for there in words.neighbours(here):
                        if there not in recalled:
                            recalled[there] = random.random() < self._recall(there, words)
                        if recalled[there] and there not in ways and there not in used:
                            ways[there] = [*ways[here], there]
                            layer.append(there)
            return ways

        ladder = [puzzle.start]
        while ladder[-1] != puzzle.target and len(ladder) <= puzzle.par + PATIENCE:
            homeward = around(puzzle.target, self.back, ladder)
            onward = [way for way in around(ladder[-1], self.ahead, ladder).values() if way]
            if not onward:
                break
            ladder.append(min(onward, key=lambda way: _guess(way, homeward, random))[0])
        return ladder

    def _recall(self, word: str, words: Dictionary) -> float:
        band = words.band(word) if words.tier(word) is Tier.EVERYDAY else -3
        return 1 / (1 + exp(-1.2 * (band - 1 + self.vocabulary)))


def _guess(way: list[str], homeward: dict[str, list[str]], random: Random) -> tuple[float, ...]:
    """A way that they have seen to its end beats any other. The rest they judge by the letters."""
    end, target = way[-1], next(iter(homeward))
    known = len(way) + len(homeward[end]) if end in homeward else inf
    return known, letters_apart(end, target), len(way), random.random()


FAMILY = [
    SimulatedPlayer(0.3, 1, 0),
    SimulatedPlayer(1.5, 1, 1),
    SimulatedPlayer(1.5, 2, 1),
    SimulatedPlayer(2, 2, 2),
    SimulatedPlayer(2.5, 3, 2),
    SimulatedPlayer(3, 3, 3),
    SimulatedPlayer(3, 4, 3),
]
"""From the weakest."""
