"""The vocabulary of a game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.engine.modes.base import Mode
    from solver import Dictionary


class Status(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    OVER = "over"


class Termination(StrEnum):
    REACHED_TARGET = "reached_target"
    NO_MOVES = "no_moves"
    CUT_OFF = "cut_off"
    OUT_OF_LIVES = "out_of_lives"
    RESIGNED = "resigned"
    AGREED = "agreed"
    ABANDONED = "abandoned"
    TIMEOUT = "timeout"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Termination


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    word: str
    verdict: str = ""
    """What the mode made of it at the time. Editing the word list does not change that."""


@dataclass(frozen=True, slots=True)
class Hint:
    """Advice that `seat` has paid for, on the word `top`."""

    seat: int
    top: str
    word: str
    note: str
    revealed: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """Everything that the rules need to know about a game."""

    mode: Mode
    start: str
    target: str
    hint_limit: int | None = None
    started: bool = True
    moves: tuple[Move, ...] = ()
    hints: tuple[Hint, ...] = ()
    tie_offer: int | None = None
    outcome: Outcome | None = None

    @property
    def status(self) -> Status:
        if self.outcome:
            return Status.OVER
        return Status.PLAYING if self.started else Status.WAITING

    @property
    def turn(self) -> int | None:
        return self.mode.turn(len(self.moves)) if self.status is Status.PLAYING else None

    def ladder(self, seat: int | None = None) -> list[str]:
        """The ladder that `seat` climbs, from the start to its top word."""
        return [self.start, *(move.word for move in self.mode.moves_of(self, seat))]

    def accepted(self, words: Dictionary) -> Dictionary:
        """The words of this game: its own stay accepted, whatever admins do to the list."""
        return words.including([self.start, self.target, *(move.word for move in self.moves)])

    def judged(self, seat: int, word: str, words: Dictionary) -> Move:
        """A legal move with its verdict."""
        return Move(seat, word, self.mode.judge(self, seat, word, words))

    def after(self, move: Move) -> Position:
        """This position with one more move, and nothing else changed."""
        return replace(self, moves=(*self.moves, move))

    def hints_used(self, seat: int) -> int:
        return sum(hint.seat == seat for hint in self.hints)

    def paid_hint(self, seat: int) -> Hint | None:
        """The hint that `seat` has paid for on its top word."""
        top = self.ladder(seat)[-1]
        return next((hint for hint in self.hints if (hint.seat, hint.top) == (seat, top)), None)

    def hint(self, seat: int) -> Hint | None:
        """That hint, unless `seat` has come back to this top word by way of the hinted one."""
        hint = self.paid_hint(seat)
        return hint if hint and hint.word not in self.ladder(seat) else None


def opponent(seat: int) -> int:
    return 3 - seat
