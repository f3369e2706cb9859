"""Going over a finished game, move by move. Each mode says what counts as a mistake."""

from dataclasses import dataclass, replace

from games.engine.analysis.steps_left import StepsLeft
from games.engine.ladders import next_to
from games.engine.phrases import quoted, steps
from games.engine.position import Position
from games.engine.values import Move
from solver import Dictionary


@dataclass(frozen=True, slots=True)
class ReviewStep:
    word: str
    seat: int | None
    """Who played it: None for the start."""
    steps_left: int | None
    mistake: bool
    better: str | None
    comment: str


@dataclass(frozen=True, slots=True)
class LadderReview:
    seat: int | None
    """Whose ladder it is: None where the game has only one."""
    steps: list[ReviewStep]
    turning_point: int | None
    """An index into `steps`."""


def review(position: Position, words: Dictionary) -> list[LadderReview]:
    words = position.accepted(words)
    return [_review_ladder(position, seat, words) for seat in position.mode.climbers()]


def _review_ladder(game: Position, seat: int | None, words: Dictionary) -> LadderReview:
    position = replace(game, moves=(), outcome=None)
    left = StepsLeft.of([game.start], game.target, words)
    comment = f"The start. {_distance(left, game.target)}"
    reviewed = [ReviewStep(game.start, None, left.shown, False, None, comment)]
    for move in game.mode.moves_of(game, seat):
        reviewed.append(_review_move(move, position, words))
        position = position.after(move)
    return LadderReview(seat, reviewed, _turning_point(reviewed, game, words))


def _review_move(move: Move, before: Position, words: Dictionary) -> ReviewStep:
    mode, target = before.mode, before.target
    left = StepsLeft.of([*before.ladder(move.seat), move.word], target, words)
    if better := mode.better_than(move, before, words):
        return ReviewStep(move.word, move.seat, left.shown, True, better.word, better.note)

    if move.word == target:
        comment = f"{quoted(target)} is reached."
    elif mode.contested and next_to(move.word, target):
        comment = (
            f"{quoted(move.word)} hands over {quoted(target)}, for want of a good way to wait."
        )
    else:
        comment = f"{mode.explain(move, target)} {_distance(left, target)}".lstrip()
    return ReviewStep(move.word, move.seat, left.shown, False, None, comment)


def _distance(left: StepsLeft, target: str) -> str:
    if left.shown is None:
        return f"{quoted(target)} is out of reach."
    shortcut = f", or {left.shortcut} with rare words" if left.shortcut else ""
    return f"{steps(left.shown)} to go{shortcut}."


def _turning_point(reviewed: list[ReviewStep], game: Position, words: Dictionary) -> int | None:
    """Where a climb first went astray, or where a contest was last let slip."""
    mistakes = [index for index, step in enumerate(reviewed) if step.mistake]
    if not game.mode.contested:
        return min(mistakes, default=None)
    winner = game.outcome.winner if game.outcome else None
    fruitless = [index for index, step in enumerate(reviewed) if step.seat not in (None, winner)]
    if slips := set(fruitless).intersection(mistakes):
        return max(slips)
    ended_by_a_move = game.moves and game.mode.outcome_after(game, words)
    return max(fruitless, default=None) if ended_by_a_move else None
