"""How hard a puzzle is: a few points that can each be explained, added up."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solver.words import changed_positions


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


MEDIUM_FROM = 6
HARD_FROM = 9
FEW_LADDERS = 2
UNFAIR_POINTS = 3


class Reason(NamedTuple):
    points: int
    text: str


@dataclass(frozen=True)
class DifficultyScore:
    par: int
    detours: int
    ladder_count: int
    fair: bool

    @property
    def reasons(self) -> list[Reason]:
        few = self.ladder_count <= FEW_LADDERS
        ladders = _counted(self.ladder_count, "shortest ladder")
        return [
            Reason(self.par, f"Par is {_counted(self.par, 'step')}."),
            Reason(
                self.detours,
                f"{_counted(self.detours, 'detour')}: par is that much longer than swapping in "
                "the target's letters one by one."
                if self.detours
                else "No detour: the target's letters can be swapped in one by one.",
            ),
            Reason(int(few), f"It has only {ladders}." if few else f"It has {ladders} to find."),
            Reason(0, "Everyday words reach par.")
            if self.fair
            else Reason(UNFAIR_POINTS, "Par needs a word that is not everyday."),
        ]

    @property
    def points(self) -> int:
        return sum(reason.points for reason in self.reasons)

    @property
    def difficulty(self) -> Difficulty:
        if (points := self.points) >= HARD_FROM:
            return Difficulty.HARD
        return Difficulty.MEDIUM if points >= MEDIUM_FROM else Difficulty.EASY


def detours(start: str, target: str, par: int) -> int:
    """The steps beyond one for each letter that differs."""
    return par - len(changed_positions(start, target))


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"
