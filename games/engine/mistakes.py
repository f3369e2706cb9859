"""Kinds of mistake. Each gives the better move and the reason, or None if `move` is not one."""

from games.engine.hints import Advice, next_step
from games.engine.ladders import next_to
from games.engine.phrases import quoted
from games.engine.progress import StepsLeft
from games.engine.values import Move, Position
from solver import Dictionary


def missed_target(move: Move, before: Position) -> Advice | None:
    target = before.target
    if move.word != target and next_to(before.ladder(move.seat)[-1], target):
        return Advice(target, f"{quoted(target)} was there for the taking.")
    return None


def wasted_step(move: Move, before: Position, words: Dictionary) -> Advice | None:
    ladder, target = before.ladder(move.seat), before.target
    was = StepsLeft.of(ladder, target, words)
    now = StepsLeft.of([*ladder, move.word], target, words)
    if now.closer_than(was):
        return None
    step = next_step(ladder, target, words)
    if step is None or not StepsLeft.of([*ladder, step], target, words).closer_than(was):
        return None
    fault = "is a dead end" if now.shown is None else "gets no closer"
    return Advice(step, f"{quoted(move.word)} {fault}. {quoted(step)} leads on.")


def thrown_game(move: Move, before: Position, words: Dictionary) -> Advice | None:
    """A move that loses on the spot or lets the opponent play the target, when the hint did not."""

    def loses(tried: Move) -> bool:
        outcome = before.mode.outcome_after(before.after(tried), words)
        if outcome:
            return outcome.winner not in (tried.seat, None)
        return next_to(tried.word, before.target)

    advice = before.mode.advise(before, move.seat, words) if loses(move) else None
    if advice is None or loses(before.judged(move.seat, advice.word, words)):
        return None
    handed_over = next_to(move.word, before.target)
    fault = f"hands over {quoted(before.target)}" if handed_over else "loses on the spot"
    return Advice(advice.word, f"{quoted(move.word)} {fault}. {quoted(advice.word)} plays on.")
