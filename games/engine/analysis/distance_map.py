"""The distance of every word at once, for weighing many moves."""

from collections.abc import Sequence
from math import inf

from games.engine.analysis.steps_left import StepsLeft
from solver import Dictionary
from solver.routes import distances_to
from solver.words import Tier


class DistanceMap:
    """Every word's steps to the target, measured once from a ladder as it stands.

    The counts are exact for the next move. Further ahead they are estimates: a word played on the
    way might have been on the route.
    """

    def __init__(self, ladder: Sequence[str], target: str, words: Dictionary) -> None:
        self.ladder, self.target, self.words = ladder, target, words
        self._distances: dict[Tier, dict[str, int]] = {}
        self._steps_left: dict[str, StepsLeft] = {}

    def distance(self, word: str, up_to: Tier) -> float:
        """Steps from a word of any tier, through words of tier `up_to` or milder."""
        if up_to not in self._distances:
            found = distances_to(self.target, self.words, used=self.ladder, up_to=up_to)
            self._distances[up_to] = found
        known = self._distances[up_to]
        if word in known:
            return known[word]
        return 1 + min((known.get(n, inf) for n in self.words.neighbours(word)), default=inf)

    def steps_left(self, word: str) -> StepsLeft:
        if word not in self._steps_left:
            counts = self.distance(word, Tier.RUDE), self.distance(word, Tier.EVERYDAY)
            self._steps_left[word] = StepsLeft(*counts)
        return self._steps_left[word]
