"""Clued: one player climbs one set ladder, with a clue for each word."""

from functools import lru_cache

from games.engine.modes.solo import Solo
from games.engine.notes import Advice
from games.engine.position import Facts, Position
from games.engine.refusals import AgainstRules, Reason
from games.engine.values import JudgedMove
from solver import Dictionary
from solver.meanings import clue_for
from solver.shortest import plainest_ladder
from solver.words import Tier, change_between

MOST_SET_WORDS = 15


class Clued(Solo):
    key = "clued"
    allows_undo = False
    has_set_ladder = True

    def solution(self, shortest: list[str], words: Dictionary) -> list[str]:
        """The shortest that has clues, which may be longer than one that has not."""
        ladder = plainest_ladder(shortest[0], shortest[-1], _with_clues(words))
        if ladder is None or len(ladder) > max(len(shortest), MOST_SET_WORDS):
            raise _why_no_clues(shortest, words)
        return ladder

    def judge(self, position: Position, seat: int, word: str, words: Dictionary) -> str:
        if word != _answer(position):
            raise AgainstRules(Reason.NOT_THE_CLUE, word=word)
        return ""

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        if not position.set_ladder or position.outcome:
            return {"clue": None, "clue_kind": None}
        change = change_between(position.ladder()[-1], answer := _answer(position))
        return {"clue": position.clue_for(answer, words), "clue_kind": change and change.kind}

    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        return Advice(_answer(position))

    def better_than(self, move: JudgedMove, before: Position, words: Dictionary) -> Advice | None:
        return None


def _answer(position: Position) -> str:
    return position.set_ladder[len(position.moves) + 1]


@lru_cache(maxsize=16)
def _with_clues(words: Dictionary) -> Dictionary:
    return words.only(lambda word: clue_for(word, words) is not None)


def _why_no_clues(shortest: list[str], words: Dictionary) -> AgainstRules:
    if not words.language.clues:
        return AgainstRules(Reason.NO_CLUES_IN_LIST)
    start, target = shortest[0], shortest[-1]
    if bare := next((end for end in (start, target) if not clue_for(end, words)), None):
        return AgainstRules(Reason.NO_CLUE_FOR_END, word=bare)
    odd = next(word for word in shortest if not clue_for(word, words))
    named = None if words.tier(odd) is Tier.RUDE else odd
    return AgainstRules(Reason.NO_CLUED_LADDER, start=start, target=target, word=named)
