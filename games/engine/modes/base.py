"""What every mode decides, with the answers that most of them share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from typing import ClassVar, TypeAlias

from games.engine.hints import Advice, next_step
from games.engine.mistakes import missed_target, wasted_step
from games.engine.values import Move, Outcome, Position, Status, Termination, opponent
from solver import Dictionary, shortest_ladder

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
    allows_bot: ClassVar[bool] = True
    allows_clock: ClassVar[bool] = True
    clock_per_move: ClassVar[bool] = True
    """Otherwise one clock runs for the whole game."""
    starts_together: ClassVar[bool] = False
    """Whether both players have to be there when the game begins."""
    scored_against_par: ClassVar[bool] = False
    contested: ClassVar[bool] = False
    """Whether opponents take turns on one ladder, so that a move can hand over the win."""
    bots_hurry_from: ClassVar[float] = inf
    """The move of the game, counted from 1, from which bots play straight for the target."""

    def turn(self, moves_played: int) -> int | None:
        """The seat to move, or None where any may."""
        return self.seats[moves_played % len(self.seats)]

    def moves_of(self, position: Position, seat: int | None) -> Sequence[Move]:
        """The moves on the ladder that `seat` climbs, which are all that it may see."""
        return position.moves

    def climbers(self) -> Sequence[int | None]:
        """Whose each ladder in the game is: None where it is everyone's."""
        return (None,)

    def judge(self, position: Position, seat: int, word: str, words: Dictionary) -> str:
        """The verdict to store with a legal move that `seat` is about to play."""
        return ""

    def explain(self, move: Move, target: str) -> str:
        """The move's verdict, in a line for someone who has not read the rules."""
        return ""

    def lives(self, position: Position, seat: int) -> float:
        """`seat` loses on making this many more moves that get no closer."""
        return inf

    @abstractmethod
    def outcome_after(self, position: Position, words: Dictionary) -> Outcome | None:
        """How the latest move ends the game, if it does."""

    def resignation(self, seat: int) -> Outcome:
        return Outcome(opponent(seat), Termination.RESIGNED)

    def timeout(self, position: Position) -> Outcome:
        """The seat to move loses. Where no one seat is to move, nobody does."""
        return Outcome(opponent(position.turn) if position.turn else None, Termination.TIMEOUT)

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        """What this mode adds to, or hides in, the state of those who see `climber`'s ladder."""
        if not self.allows_undo:
            return {}
        ladder = position.ladder(climber)
        playing = position.status is Status.PLAYING
        stuck = playing and not shortest_ladder(ladder[-1], position.target, words, used=ladder)
        return {"dead_end": stuck}

    def seat_facts(self, position: Position, seat: int) -> Facts:
        """What everyone is told about `seat`."""
        return {}

    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        """The hint for `seat`, or None at a dead end."""
        step = next_step(position.ladder(seat), position.target, words)
        return Advice(step) if step else None

    def better_than(self, move: Move, before: Position, words: Dictionary) -> Advice | None:
        """What should have been played and why, if `move` was a mistake."""
        return missed_target(move, before) or wasted_step(move, before, words)
