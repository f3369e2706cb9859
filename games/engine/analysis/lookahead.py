"""Searching ahead in a game where opponents take turns on one ladder.

Negamax with alpha-beta pruning, deepened until the result is sure or the moves run out. Classic is
searched as a Duel with endless lives. This is not perfect play: it measures distances once,
does not count on being forgiven, and it expects everyday replies.
"""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from games.engine.analysis.distance_map import DistanceMap
from solver.words import Tier

WIN, EVEN, LOSS = 2, 0, -2
LIKELY_WIN, LIKELY_LOSS = 1, -1
DEEPEST = 12
MOST_MOVES_TRIED = 6_000


class Side(NamedTuple):
    lives: float
    vocabulary: Tier


class OutOfEffort(Exception):
    pass


class Lookahead:
    """Negamax with alpha-beta pruning, deepened until the answer is sure or the effort is spent."""

    def __init__(self, distances: DistanceMap) -> None:
        self._distances = distances
        self._replies: dict[tuple[str, Tier], list[str]] = {}
        self._used = set(distances.ladder)
        self._effort = MOST_MOVES_TRIED

    def scores(
        self, choices: Sequence[str], own: Side, other: Side, depth: int = DEEPEST
    ) -> dict[str, int]:
        """What each choice is worth to the side that is to move, from LOSS to WIN."""
        top = self._distances.ladder[-1]
        scores = dict.fromkeys(choices, EVEN)
        for ahead in range(depth):
            undecided = [word for word, score in scores.items() if LOSS < score < WIN]
            try:
                scores |= {w: self._try(top, w, own, other, ahead, LOSS, WIN) for w in undecided}
            except OutOfEffort:
                break
            if WIN in scores.values():
                break
        return scores

    def _try(
        self, top: str, word: str, own: Side, other: Side, ahead: int, low: int, high: int
    ) -> int:
        """The worth of playing `word`. Only scores between `low` and `high` need be exact."""
        self._effort -= 1
        if self._effort < 0:
            raise OutOfEffort
        left = self._distances.steps_left(word)
        if not left.closer_than(self._distances.steps_left(top)):
            own = Side(own.lives - 1, own.vocabulary)
        if not own.lives or left.all_words == 1:
            return LOSS
        if left.shown is None:
            return EVEN if own.lives == other.lives else WIN if own.lives > other.lives else LOSS
        if not ahead:
            return guess(left.shown, own.lives, other.lives)

        self._used.add(word)
        try:
            replies = [r for r in self._known(word, other.vocabulary) if r not in self._used]
            if not replies:  # it will have to find a word that it does not usually play
                return guess(left.shown, own.lives, other.lives)
            for reply in replies:
                high = min(high, -self._try(word, reply, other, own, ahead - 1, -high, -low))
                if high <= low:
                    break
            return high
        finally:
            self._used.remove(word)

    def _known(self, word: str, vocabulary: Tier) -> list[str]:
        """The replies to `word`, nearest the target first: they are the likeliest to prune."""
        if (word, vocabulary) not in self._replies:
            words = self._distances.words
            known = (reply for reply in words.neighbours(word) if words.tier(reply) <= vocabulary)
            self._replies[word, vocabulary] = sorted(known, key=self._distances.steps_left)
        return self._replies[word, vocabulary]


def guess(steps_left: int, own_lives: float, other_lives: float) -> int:
    """Who would win if both walked to two steps away, then took turns to pay a life and wait.

    The side with more lives outlasts the other. With equal lives, the first to pay loses.
    """
    if own_lives == inf:
        return EVEN
    wins = own_lives > other_lives or (own_lives == other_lives and steps_left % 2 == 0)
    return LIKELY_WIN if wins else LIKELY_LOSS
