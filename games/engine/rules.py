"""Applying a command to a position."""

from collections.abc import Callable
from dataclasses import replace

from games.engine.analysis.hints import way_on
from games.engine.commands import (
    Abandon,
    AskHint,
    Command,
    DeclineTie,
    OfferTie,
    Play,
    Resign,
    Undo,
)
from games.engine.ladders import check_move, check_not_full, legal_moves
from games.engine.notes import Advice
from games.engine.position import Position
from games.engine.refusals import AgainstRules, Reason
from games.engine.values import Hint, Outcome, Status, Termination, Undone, opponent
from solver import Dictionary
from solver.words import normalize

Adviser = Callable[[Position, int, Dictionary], Advice | None]


def apply(
    position: Position,
    seat: int,
    command: Command,
    words: Dictionary,
    *,
    opponent_gone: bool = False,
    adviser: Adviser | None = None,
) -> Position:
    """The position after `seat` gives `command`. Raises Refusal where the rules forbid it.

    `opponent_gone` says that the other player has been away long enough to end the game.
    `adviser` stands in for `advice_for`, whose search can be long.
    """
    if position.status is Status.WAITING and isinstance(command, Resign):
        return cancel(position)
    _check_playing(position)
    words = position.accepted(words)
    match command:
        case Play(word, after):
            return _play(position, seat, _meant(word, position.ladder(seat), words), after, words)
        case AskHint(after):
            return _hint(position, seat, after, words, adviser or advice_for)
        case Undo(after):
            return _undo(position, seat, after)
        case OfferTie():
            return _offer_tie(position, seat)
        case DeclineTie():
            _check_allows_tie(position)
            return decline_tie(position)
        case Resign():
            return end(position, position.mode.resignation(seat))
        case Abandon():
            return _abandon(position, opponent_gone)


def check_may_hint(position: Position, seat: int, after: str | None) -> None:
    """All that can refuse a hint without a search."""
    _check_playing(position)
    _check_turn(position, seat)
    if after is not None:
        _check_fresh(position, seat, after)
    if not position.paid_hint(seat) and position.hints_used(seat) == position.hint_limit:
        raise AgainstRules(Reason.NO_HINTS_LEFT if position.hint_limit else Reason.NO_HINTS)
    check_not_full(position.ladder(seat))


def advice_for(position: Position, seat: int, words: Dictionary) -> Advice | None:
    words = position.accepted(words)
    if (advice := position.mode.advise(position, seat, words)) is None:
        return None
    ladder = position.ladder(seat)
    onward = position.set_ladder[len(ladder) :] or way_on(
        ladder, advice.word, position.target, words
    )
    return advice._replace(onward=onward)


def end(position: Position, outcome: Outcome) -> Position:
    return replace(position, outcome=outcome, tie_offer=None)


def cancel(position: Position) -> Position:
    return end(position, Outcome(None, Termination.CANCELLED))


def decline_tie(position: Position) -> Position:
    return replace(position, tie_offer=None)


def _play(position: Position, seat: int, word: str, after: str, words: Dictionary) -> Position:
    _check_turn(position, seat)
    _check_fresh(position, seat, after)
    check_move(position.ladder(seat), word, words, position.set_ladder)
    if word != position.target:
        check_not_full(position.ladder(seat))
    moved = replace(position.after(position.judged(seat, word, words)), undone=None)
    # With no turns, the offerer could otherwise climb on while the other waits to accept.
    if moved.tie_offer == opponent(seat) or position.turn is None:
        moved = decline_tie(moved)
    outcome = position.mode.outcome_after(moved, words)
    return end(moved, outcome) if outcome else moved


def _hint(
    position: Position, seat: int, after: str | None, words: Dictionary, adviser: Adviser
) -> Position:
    check_may_hint(position, seat, after)
    paid, advice = position.paid_hint(seat), adviser(position, seat, words)
    if advice is None:
        raise AgainstRules(Reason.OUT_OF_REACH, target=position.target)
    notes = advice.notes if paid else advice.first_notes or advice.notes
    hint = Hint(seat, position.ladder(seat)[-1], advice.word, notes, revealed=bool(paid))
    if paid:
        return replace(position, hints=tuple(hint if h is paid else h for h in position.hints))
    return replace(position, hints=(*position.hints, hint))


def _undo(position: Position, seat: int, after: str) -> Position:
    if not position.mode.allows_undo:
        raise AgainstRules(Reason.NO_UNDO, mode=position.mode.key)
    _check_fresh(position, seat, after)
    moves = position.mode.moves_of(position, seat)
    if not moves:
        raise AgainstRules(Reason.NOTHING_TO_UNDO)
    kept = tuple(move for move in position.moves if move != moves[-1])
    undone = Undone(seat, moves[-1].word) if position.mode.announces_undo else None
    return replace(position, moves=kept, undone=undone, undos=(*position.undos, seat))


def _offer_tie(position: Position, seat: int) -> Position:
    _check_allows_tie(position)
    if position.tie_offer == opponent(seat):
        return end(position, Outcome(None, Termination.AGREED))
    return replace(position, tie_offer=seat)


def _abandon(position: Position, opponent_gone: bool) -> Position:
    if not position.mode.is_for_two:
        raise AgainstRules(Reason.NO_OPPONENT, mode=position.mode.key)
    if not opponent_gone:
        raise AgainstRules(Reason.OPPONENT_NOT_GONE)
    return end(position, Outcome(None, Termination.ABANDONED))


def _check_playing(position: Position) -> None:
    if position.status is Status.OVER:
        raise AgainstRules(Reason.GAME_OVER)
    if position.status is Status.WAITING:
        raise AgainstRules(Reason.NOT_BEGUN)


def _meant(typed: str, ladder: list[str], words: Dictionary) -> str:
    word = words.fold(typed)
    # English has no accents to restore, and a set ladder's words may be in no list.
    if words.language.code or ladder[-1] not in words:
        return word
    return words.meant_by(word, legal_moves(ladder, words))


def _check_allows_tie(position: Position) -> None:
    if not position.mode.allows_tie:
        raise AgainstRules(Reason.NO_TIES, mode=position.mode.key)


def _check_turn(position: Position, seat: int) -> None:
    if position.turn not in (seat, None):
        raise AgainstRules(Reason.NOT_YOUR_TURN)


def _check_fresh(position: Position, seat: int, after: str) -> None:
    top = position.ladder(seat)[-1]
    if after != top and normalize(after) != top:
        raise AgainstRules(Reason.STALE, top=top)
