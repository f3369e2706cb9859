"""What would have helped in a ladder that a player has missed. A tip is true of its puzzle."""

from collections.abc import Callable, Collection, Iterator
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from solver import Dictionary
from solver.shortest import ShortestLadders
from solver.words import changed_positions

_FEW_NEIGHBOURS, _MANY_NEIGHBOURS = 3, 12
_VOWELS, _CONSONANTS = set("aeiou"), set("bcdfghjklmnpqrstvxz")  # W and Y may be either


class Technique(StrEnum):
    GIVE_UP_A_LETTER = "give_up_a_letter"
    SWAP_A_VOWEL = "swap_a_vowel"
    WORK_BACK = "work_back"
    BUSY_WORD = "busy_word"


class Tip(NamedTuple):
    technique: Technique
    before: str
    word: str
    """With `before`, the step of the shown ladder that the tip is about."""
    neighbours: int = 0
    """How many everyday words are one step from `word`."""


def tip_for(solution: list[str], played: Collection[str], words: Dictionary) -> Tip | None:
    """It is about a step of `solution` with a word that the player did not find."""
    shortest = ShortestLadders.between(solution[0], solution[-1], words)
    if shortest is None or len(shortest.layers) != len(solution):  # the word list has changed
        return None
    return next(
        (tip for tip in _true_tips(solution, shortest, words) if _is_news(tip, played)), None
    )


def _is_news(tip: Tip, played: Collection[str]) -> bool:
    """Someone who reached the target by another word still learns from working back."""
    return (tip.before if tip.technique is Technique.WORK_BACK else tip.word) not in played


def _true_tips(solution: list[str], shortest: ShortestLadders, words: Dictionary) -> Iterator[Tip]:
    start, target, steps = solution[0], solution[-1], list(pairwise(solution))

    def gives_up(before: str, word: str) -> bool:
        return any(before[at] == target[at] for at in changed_positions(before, word))

    def swaps(before: str, word: str) -> bool:
        letters = {each[at] for at in changed_positions(before, word) for each in (before, word)}
        return bool(letters & _VOWELS and letters & _CONSONANTS)

    def count(word: str) -> int:
        return sum(each in words.everyday for each in words.neighbours(word))

    for technique, does in (
        (Technique.GIVE_UP_A_LETTER, gives_up),
        (Technique.SWAP_A_VOWEL, swaps),
    ):
        if _every_ladder_has(does, shortest):
            yield from (Tip(technique, *step) for step in steps if does(*step))
    if 0 < count(target) <= _FEW_NEIGHBOURS and count(target) < count(start):
        yield Tip(Technique.WORK_BACK, *steps[-1], count(target))
    for before, word in sorted(steps[:-2], key=lambda step: -count(step[1])):
        if count(word) >= max(_MANY_NEIGHBOURS, count(before) + 1):
            yield Tip(Technique.BUSY_WORD, before, word, count(word))


def _every_ladder_has(does: Callable[[str, str], bool], shortest: ShortestLadders) -> bool:
    without = set(shortest.layers[0])
    for _ in shortest.layers[1:]:
        without = {w for before in without for w in shortest.onward[before] if not does(before, w)}
    return not without
