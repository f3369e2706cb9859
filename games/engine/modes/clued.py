"""Clued: one player climbs one shortest ladder, with a clue for each word."""

from functools import lru_cache

from games.engine.modes.solo import Solo
from games.engine.phrases import quoted
from games.engine.position import Facts, Position
from games.engine.refusals import Code, Refusal
from games.engine.values import Advice, Move
from solver import Dictionary
from solver.meanings import clue_for
from solver.shortest import plainest_ladder
from solver.words import Tier


class Clued(Solo):
    key = "clued"
    name = "Clued"
    rule = "Answer each clue by changing one letter, until you reach {target}."
    summary = "A clue for every step. Answer it by changing one letter. The gentlest way in."
    resigning_means = "That ends this puzzle and shows the answers."

    allows_undo = False
    has_set_ladder = True

    def solution(self, shortest: list[str], words: Dictionary) -> list[str]:
        ladder = plainest_ladder(shortest[0], shortest[-1], _with_clues(words))
        if ladder is None or len(ladder) > len(shortest):
            raise Refusal(Code.NO_CLUES, _why_no_clues(shortest, words))
        return ladder

    def judge(self, position: Position, seat: int, word: str, words: Dictionary) -> str:
        if word != _answer(position):
            raise Refusal(
                Code.NOT_THE_CLUE, f"{quoted(word)} is a word, but does not fit the clue."
            )
        return ""

    def facts(self, position: Position, climber: int | None, words: Dictionary) -> Facts:
        has_next = position.set_ladder and not position.outcome
        return {"clue": clue_for(_answer(position), words) if has_next else None}

    def advise(self, position: Position, seat: int, words: Dictionary) -> Advice | None:
        return Advice(_answer(position))

    def better_than(self, move: Move, before: Position, words: Dictionary) -> Advice | None:
        return None


def _answer(position: Position) -> str:
    return position.set_ladder[len(position.moves) + 1]


@lru_cache(maxsize=2)
def _with_clues(words: Dictionary) -> Dictionary:
    return words.only(lambda word: clue_for(word, words) is not None)


def _why_no_clues(shortest: list[str], words: Dictionary) -> str:
    if not words.is_english:
        return "The clues are English, and this site has its own words. Try Solo instead."
    ends = shortest[0], shortest[-1]
    if bare := next((end for end in ends if not clue_for(end, words)), None):
        why = f"{quoted(bare)} has no clue: only common words of three to five letters do."
    else:
        pair = " to ".join(map(quoted, ends))
        odd = next(word for word in shortest if not clue_for(word, words))
        named = "" if words.tier(odd) is Tier.RUDE else f", such as {quoted(odd)}"
        why = f"Every shortest ladder from {pair} needs a word that has no clue{named}."
    return f"{why} Try other words, or have a puzzle of three to five letters picked for you."
