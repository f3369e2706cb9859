"""How far a ladder's top word is from the target."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from solver import Dictionary, shortest_ladder
from solver.words import Tier


class StepsLeft(NamedTuple):
    """The two counts, through words that are not on the ladder. Infinite with no route."""

    all_words: float
    everyday: float

    @classmethod
    def of(cls, ladder: Sequence[str], target: str, words: Dictionary) -> StepsLeft:
        def count(tier: Tier) -> float:
            route = shortest_ladder(ladder[-1], target, words, used=ladder, up_to=tier)
            return len(route) - 1 if route else inf

        return cls(count(Tier.RUDE), count(Tier.EVERYDAY))

    @property
    def shown(self) -> int | None:
        """The everyday count, or the other where everyday words have no route."""
        count = self.everyday if self.everyday < inf else self.all_words
        return int(count) if count < inf else None

    @property
    def shortcut(self) -> int | None:
        """The count through all words, where it is lower than the one shown."""
        return int(self.all_words) if self.all_words < self.everyday < inf else None

    def closer_than(self, other: StepsLeft) -> bool:
        return self.all_words < other.all_words or self.everyday < other.everyday
