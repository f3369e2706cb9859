"""Judging a pair of words as a puzzle."""

from dataclasses import dataclass

from games.engine.ladders import check_accepted
from games.engine.puzzles.difficulty import Difficulty, DifficultyScore, detours
from games.engine.refusals import AgainstRules, Reason
from solver import Dictionary, find_word_ladder, shortest_ladder
from solver.languages import ENGLISH
from solver.search import is_cut_off
from solver.shortest import ShortestLadders
from solver.words import Tier


@dataclass(frozen=True)
class SolvedPuzzle:
    start: str
    target: str
    par: int
    everyday_par: int | None
    """The fewest steps with everyday words between the two ends, if there is such a ladder."""
    fair: bool
    solution: list[str]
    """The shortest ladder to show."""
    ladder_count: int
    stretch: bool = False
    language: str = ENGLISH

    @property
    def difficulty_score(self) -> DifficultyScore:
        extra_steps = detours(self.start, self.target, self.par, self.stretch)
        return DifficultyScore(self.par, extra_steps, self.ladder_count, self.fair)

    @property
    def difficulty(self) -> Difficulty:
        return self.difficulty_score.difficulty


def solve_puzzle(start: str, target: str, words: Dictionary) -> SolvedPuzzle:
    """Validate a pair with the stack/queue search. Raises Refusal, with the reason, if invalid.

    The search is shown only the words that the fast path has put on shortest ladders, among which
    it soon finds the same ladder. Only the whole list can refuse a pair.
    """
    start, target = words.fold(start), words.fold(target)
    if not start or not target:
        raise AgainstRules(Reason.WORD_MISSING)
    if not words.may_join(start, target):
        raise AgainstRules(Reason.LENGTHS_DIFFER, start=start, target=target)
    check_accepted(start, words)
    check_accepted(target, words)
    if start == target:
        raise AgainstRules(Reason.SAME_WORD)
    shortest = ShortestLadders.between(start, target, words)
    if shortest is None and is_cut_off(start, target, words):
        raise AgainstRules(Reason.NO_LADDER, start=start, target=target)
    assert shortest
    ladder = find_word_ladder(start, target, Dictionary(shortest.onward), stretch=words.stretch)
    assert ladder

    solution = shortest.plainest()
    fair = all(words.tier(word) is Tier.EVERYDAY for word in solution)
    everyday = solution if fair else shortest_ladder(start, target, words, up_to=Tier.EVERYDAY)
    return SolvedPuzzle(
        start=start,
        target=target,
        par=len(ladder) - 1,
        everyday_par=len(everyday) - 1 if everyday else None,
        fair=fair,
        solution=solution,
        ladder_count=shortest.count(),
        stretch=words.stretch,
        language=words.language.code or ENGLISH,
    )


PuzzleOrFault = SolvedPuzzle | AgainstRules
"""A pair's figures, or why it is not a puzzle."""


def puzzle_or_fault(pair: tuple[str, str], words: Dictionary) -> PuzzleOrFault:
    """Words of different lengths are a Stretch puzzle."""
    try:
        return solve_puzzle(*pair, words.suited_to(*pair))
    except AgainstRules as refusal:
        return refusal.with_traceback(None)  # which would keep the search alive
