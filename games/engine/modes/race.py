"""Race: both players climb the same puzzle at once, each on a ladder that only they can see."""

from collections.abc import Sequence

from games.engine.modes.uncontested import Uncontested
from games.engine.position import Facts, Position
from games.engine.values import JudgedMove, Outcome, Status, Termination
from solver import Dictionary
from solver.words import letters_matched


class Race(Uncontested):
    key = "race"
    offered_at = 1
    offered_hints = 0  # three would play most of the ladder
    quick_match_clock = 180
    clock_per_move = False
    starts_together = True

    def turn(self, moves_played: int) -> None:
        return None

    def moves_of(self, position: Position, seat: int | None) -> Sequence[JudgedMove]:
        return [move for move in position.moves if move.seat == seat]

    def climbers(self) -> Sequence[int]:
        return self.seats

    def outcome_after(self, position: Position, words: Dictionary) -> Outcome | None:
        move = position.moves[-1]
        reached = move.word == position.target
        return Outcome(move.seat, Termination.REACHED_TARGET) if reached else None

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        facts = super().facts(position, climber, words)
        if position.status is Status.WAITING:
            facts |= dict.fromkeys(["start", "target", "par", "everyday_par"]) | {"ladder": []}
        return facts

    def seat_facts(self, position: Position, seat: int) -> Facts:
        ladder, target = position.ladder(seat), position.target
        matched = letters_matched(ladder[-1], target)
        facts: Facts = {"steps": len(ladder) - 1, "matched": matched if position.started else 0}
        return facts | {"ladder": ladder} if position.outcome else facts
