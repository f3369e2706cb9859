"""Proving that a move wins a Duel, whatever the opponent plays.

Unlike the bots' `Lookahead`, this follows the rules exactly and allows every word. So it takes
longer, and may run out of effort.
"""

from math import inf
from typing import NamedTuple

from games.engine.analysis.distance_map import DistanceMap
from games.engine.analysis.lookahead import OutOfEffort, guess
from games.engine.analysis.steps_left import StepsLeft
from games.engine.ladders import legal_moves
from solver import shortest_ladder
from solver.words import Tier

MOST_MOVES_TRIED = 400_000
_MOVES_A_SEARCH_IS_WORTH = 20
_LONGEST_LINE = 500  # each move is a call, and Python allows a thousand


class Standing(NamedTuple):
    lives: int
    was_forgiven: bool


class ForcedWins:
    """From one ladder. `effort` is how many more moves it may try."""

    def __init__(self, distances: DistanceMap, effort: int) -> None:
        self.effort = effort
        self._distances, self._words, self._target = distances, distances.words, distances.target
        self._used = set(distances.ladder)
        self._most_used = len(self._used) + _LONGEST_LINE
        self._replies: dict[tuple[str, StepsLeft, Standing, Standing], list[str]] = {}
        self._routes: dict[str, set[str]] = {}

    def wins(self, word: str, own: Standing, other: Standing) -> bool:
        """Raises OutOfEffort."""
        top = self._distances.ladder[-1]
        if word == self._target or self._distances.steps_left(word).all_words == 1:
            return word == self._target
        return self._succeeds(top, word, self._distances.steps_left(top), own, other, True)

    def _succeeds(
        self, top: str, word: str, was: StepsLeft, own: Standing, other: Standing, must_win: bool
    ) -> bool:
        """Whether `word` forces a win, or for the side that need not win, at least a tie."""
        self.effort -= 1
        if self.effort < 0 or len(self._used) > self._most_used:
            raise OutOfEffort
        left = self._steps_left(word)
        if not left.closer_than(was):
            if own.was_forgiven or self._has_plain_choice(top, was):
                own = Standing(own.lives - 1, own.was_forgiven)
            else:
                own = Standing(own.lives, was_forgiven=True)
        if not own.lives:
            return False
        if left.all_words == inf:
            return own.lives > other.lives or (own.lives == other.lives and not must_win)

        self._used.add(word)
        try:
            replies = self._likely_replies(word, left, other, own)
            for place, reply in enumerate(replies):
                if reply in self._used:
                    continue
                if self._succeeds(word, reply, left, other, own, not must_win):
                    replies.insert(0, replies.pop(place))  # it will probably do so next time too
                    return False
            return True
        finally:
            self._used.remove(word)

    def _likely_replies(
        self, top: str, was: StepsLeft, own: Standing, other: Standing
    ) -> list[str]:
        """All that neither hand over the target nor cost the last life, the best guesses first."""
        key = top, was, own, other
        if key not in self._replies:
            may_wait = own.lives > 1 or (was.everyday == inf and not own.was_forgiven)
            ranks = {}
            for word in self._words.neighbours(top):
                least = self._distances.steps_left(word)
                waits = not least.closer_than(was)
                if least.all_words > 1 and (may_wait or not waits):
                    ranks[word] = -guess(least.shown or 0, own.lives - waits, other.lives), least
            self._replies[key] = sorted(ranks, key=ranks.__getitem__)
        return self._replies[key]

    def _has_plain_choice(self, top: str, was: StepsLeft) -> bool:
        return was.everyday < inf or any(
            self._steps_left(word).closer_than(was)
            for word in legal_moves([*self._used, top], self._words)
            if self._words.tier(word) is Tier.EVERYDAY
        )

    def _steps_left(self, word: str) -> StepsLeft:
        """The map's counts hold for as long as the words played since leave a route of each."""
        if word not in self._routes:
            self._routes[word] = self._search(word, set(self._distances.ladder))[1]
        if self._used.isdisjoint(self._routes[word]):
            return self._distances.steps_left(word)
        left, routes = self._search(word, self._used)
        if left == self._distances.steps_left(word):
            self._routes[word] = routes
        return left

    def _search(self, word: str, used: set[str]) -> tuple[StepsLeft, set[str]]:
        self.effort -= _MOVES_A_SEARCH_IS_WORTH
        routes = [
            shortest_ladder(word, self._target, self._words, used=used, up_to=tier) or []
            for tier in (Tier.RUDE, Tier.EVERYDAY)
        ]
        counts = (len(route) - 1 if route else inf for route in routes)
        return StepsLeft(*counts), {*routes[0], *routes[1]}
