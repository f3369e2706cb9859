"""Going over a finished game, move by move. Each mode says what counts as a mistake."""

from dataclasses import dataclass, replace
from functools import partial

from games.engine.analysis.steps_left import StepsLeft
from games.engine.ladders import next_to
from games.engine.notes import LastChance, Note, Notes, Remark
from games.engine.position import Position
from games.engine.values import JudgedMove
from solver import Dictionary


@dataclass(frozen=True, slots=True)
class ReviewStep:
    word: str
    seat: int | None
    """Who played it: None for the start."""
    steps_left: int | None
    shortcut: int | None
    """The steps left through all words, where that is fewer."""
    notes: Notes
    better: str | None = None
    """What should have been played, if this was a mistake."""

    @property
    def mistake(self) -> bool:
        return self.better is not None


@dataclass(frozen=True, slots=True)
class LadderReview:
    seat: int | None
    """Whose ladder it is: None where the game has only one."""
    steps: list[ReviewStep]
    turning_point: int | None
    """The index in `steps` of a mistake."""
    last_chance: LastChance | None = None


def review(position: Position, words: Dictionary) -> list[LadderReview]:
    words = position.accepted(words)
    return [_review_ladder(position, seat, words) for seat in position.mode.climbers()]


def _review_ladder(game: Position, seat: int | None, words: Dictionary) -> LadderReview:
    position = replace(game, moves=(), outcome=None)
    left = StepsLeft.of([game.start], game.target, words)
    reviewed = [ReviewStep(game.start, None, left.shown, left.shortcut, (Note(Remark.START),))]
    for move in game.mode.moves_of(game, seat):
        reviewed.append(_review_move(move, position, words))
        position = position.after(move)
    chance = game.mode.last_chance(game, words)
    if chance is None:
        return LadderReview(seat, reviewed, _turning_point(reviewed, game))
    if not chance.word or chance.moves_before in (None, len(game.moves)):
        return LadderReview(seat, reviewed, None, chance)
    index = (chance.moves_before or 0) + 1
    missed = reviewed[index]
    if chance.word != game.target:  # that mistake has been named already
        notes = Note(Remark.LETS_THE_WIN_GO, missed.word), Note(Remark.FORCES_A_WIN, chance.word)
        reviewed[index] = replace(missed, notes=notes, better=chance.word)
    return LadderReview(seat, reviewed, index, chance)


def _review_move(move: JudgedMove, before: Position, words: Dictionary) -> ReviewStep:
    mode, target = before.mode, before.target
    left = StepsLeft.of([*before.ladder(move.seat), move.word], target, words)
    step = partial(ReviewStep, move.word, move.seat, left.shown, left.shortcut)
    if better := mode.better_than(move, before, words):
        return step(better.notes, better.word)
    if move.word == target:
        return step((Note(Remark.REACHED),))
    if mode.contested and next_to(move.word, target):
        return step((Note(Remark.HAD_NO_WAIT, move.word),))
    return step(mode.explain(move, target))


def _turning_point(reviewed: list[ReviewStep], game: Position) -> int | None:
    """Where a climb first went astray, or where a contest was last let slip."""
    mistakes = [index for index, step in enumerate(reviewed) if step.mistake]
    if not game.mode.contested:
        return min(mistakes, default=None)
    winner = game.outcome.winner if game.outcome else None
    return max((index for index in mistakes if reviewed[index].seat != winner), default=None)
