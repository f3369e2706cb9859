"""How hard a puzzle is: a few points that can each be explained, added up."""

from dataclasses import dataclass
from enum import StrEnum

from solver.words import letters_apart


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


MEDIUM_FROM = 6
HARD_FROM = 9
FEW_LADDERS = 2
UNFAIR_POINTS = 3


@dataclass(frozen=True)
class DifficultyScore:
    par: int
    detours: int
    ladder_count: int
    fair: bool

    @property
    def points_for_few_ladders(self) -> int:
        return int(self.ladder_count <= FEW_LADDERS)

    @property
    def points_for_unfairness(self) -> int:
        return 0 if self.fair else UNFAIR_POINTS

    @property
    def points(self) -> int:
        return self.par + self.detours + self.points_for_few_ladders + self.points_for_unfairness

    @property
    def difficulty(self) -> Difficulty:
        if (points := self.points) >= HARD_FROM:
            return Difficulty.HARD
        return Difficulty.MEDIUM if points >= MEDIUM_FROM else Difficulty.EASY


def detours(start: str, target: str, par: int, stretch: bool = False) -> int:
    """The steps beyond one for each letter that differs."""
    return par - letters_apart(start, target, stretch=stretch)
