"""What every mode decides, with the answers that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeAlias

from games.engine.hints import Advice, next_step
from games.engine.values import Move, Outcome, Position, Termination, opponent
from solver import Dictionary

Facts: TypeAlias = dict[str, object]


class Mode(ABC):
    key: ClassVar[str]
    name: ClassVar[str]
    rule: ClassVar[str]
    """The aim in a line, with `{target}` in place of the target."""
    summary: ClassVar[str]
    resigning: ClassVar[str] = "Resign"
    resigning_means: ClassVar[str] = "Your opponent wins."

    seats: ClassVar[tuple[int, ...]] = (1, 2)
    hint_limit: ClassVar[int | None] = 3
    allows_undo: ClassVar[bool] = False
    allows_tie: ClassVar[bool] = True

    def turn(self, moves_played: int) -> int | None:
        """The seat to move, or None where any may."""
        return self.seats[moves_played % len(self.seats)]

    def moves_of(self, position: Position, seat: int | None) -> Sequence[Move]:
        """The moves on the ladder that `seat` climbs."""
        return position.moves

    @abstractmethod
    def outcome_after(self, position: Position, words: Dictionary) -> Outcome | None:
        """How the latest move ends the game, if it does."""

    def resignation(self, seat: int) -> Outcome:
        return Outcome(opponent(seat), Termination.RESIGNED)

    def facts(self, position: Position, viewer: int | None, words: Dictionary) -> Facts:
        """What this mode adds to the state that `viewer` is sent."""
        return {}

    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        """The hint for `seat`, or None at a dead end."""
        step = next_step(position.ladder(seat), position.target, words)
        return Advice(step) if step else None
