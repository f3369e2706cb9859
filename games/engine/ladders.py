"""What may follow a ladder, whoever is climbing it."""

from collections.abc import Collection, Sequence

from games.engine.refusals import AgainstRules, Reason
from games.engine.values import Termination
from solver import Dictionary, shortest_ladder
from solver.search import is_cut_off
from solver.words import change_between, letters_apart

MAX_LADDER_WORDS = 500


def check_move(
    ladder: Sequence[str], word: str, words: Dictionary, also: Collection[str] = ()
) -> None:
    """Refuse `word` unless it may follow the top word. Those in `also` need not be in the list."""
    top = ladder[-1]
    if words.stretch and not next_to(top, word):
        is_far = abs(len(word) - len(top)) > 1
        reason = Reason.STRETCHES_TOO_FAR if is_far else Reason.NOT_ONE_STEP
        raise AgainstRules(reason, word=word, top=top)
    if not words.may_join(top, word):
        raise AgainstRules(Reason.WRONG_LENGTH, word=word, length=len(top))
    if not next_to(top, word):
        changes = letters_apart(top, word)
        raise AgainstRules(Reason.NOT_ONE_LETTER, word=word, top=top, changes=changes)
    if word not in also:
        check_accepted(word, words)
    if word in ladder:
        raise AgainstRules(Reason.ALREADY_USED, word=word)


def check_accepted(word: str, words: Dictionary) -> None:
    if word not in words:
        raise AgainstRules(Reason.NOT_A_WORD, word=word)


def check_not_full(ladder: Sequence[str]) -> None:
    if is_full(ladder):
        raise AgainstRules(Reason.LADDER_FULL, limit=MAX_LADDER_WORDS)


def is_full(ladder: Sequence[str]) -> bool:
    return len(ladder) >= MAX_LADDER_WORDS


def next_to(word: str, other: str) -> bool:
    """By either rule: without Stretch, a game's words are all of one length."""
    return change_between(word, other) is not None


def legal_moves(ladder: Sequence[str], words: Dictionary) -> list[str]:
    used = set(ladder)
    return [word for word in words.neighbours(ladder[-1]) if word not in used]


def dead_end(ladder: Sequence[str], target: str, words: Dictionary) -> Termination | None:
    """Why the target can no longer be reached, or None while it can."""
    top = ladder[-1]
    # The fast path may prove that there is a way on; only the stack/queue search may deny it.
    if shortest_ladder(top, target, words, used=ladder):
        return None
    if not is_cut_off(top, target, words, used=ladder):
        return None
    return Termination.CUT_OFF if legal_moves(ladder, words) else Termination.NO_MOVES
