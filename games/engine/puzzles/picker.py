"""Picking fair puzzles."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, lru_cache
from itertools import islice
from random import Random

from games.engine.phrases import letters
from games.engine.puzzles.difficulty import FEW_LADDERS, Difficulty, DifficultyScore, detours
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Code, Refusal
from solver import Dictionary
from solver.graph import WordGraph
from solver.routes import distances_to, shortest_ladder
from solver.words import Tier

LENGTHS = range(3, 7)
DEFAULT_LENGTH = 4

Suits = Callable[[str, str, int], bool]
"""Whether a start, a target and their par will do."""

# By ending alone: passing over BUS and SEED costs little, and no plural slips through.
_INFLECTED = re.compile(r"(s|..ed|..ing)$")
_MOST_STARTS_TRIED = 2000
_MOST_PAIRS_RATED = 100


def pars_for(length: int) -> range:
    return range(3, 7) if length == 3 else range(4, 8)


def may_be_picked(puzzle: SolvedPuzzle) -> bool:
    """Whether a puzzle from elsewhere meets the standard of those picked here."""
    inflected = _INFLECTED.search(puzzle.start) or _INFLECTED.search(puzzle.target)
    return puzzle.fair and puzzle.par in pars_for(len(puzzle.start)) and not inflected


def pick_puzzle(
    words: Dictionary, length: int, random: Random, difficulty: Difficulty | None = None
) -> SolvedPuzzle:
    """A fair puzzle. Raises Refusal if the word list has none to offer."""
    if puzzle := find_puzzle(words, length, random, difficulty):
        return puzzle
    kind = {None: "a", Difficulty.EASY: "an easy"}.get(difficulty, f"a {difficulty}")
    raise Refusal(
        Code.NO_LADDER,
        f"This site's word list is too small to pick {kind} puzzle of {letters(length)} from. "
        "Choose your own two words instead.",
    )


def find_puzzle(
    words: Dictionary,
    length: int,
    random: Random,
    difficulty: Difficulty | None = None,
    suits: Suits = lambda start, target, par: True,
) -> SolvedPuzzle | None:
    def promising(start: str, target: str, par: int) -> bool:
        possible = _difficulties(par, detours(start, target, par))
        return difficulty in (None, *possible) and suits(start, target, par)

    pars = pars_for(length)
    # Left open, every par is as likely, since odd and even pars favour different seats.
    for wanted in [pars] if difficulty else [[random.choice(pars)], pars]:
        pairs = _fair_pairs(words, length, wanted, random, promising)
        for start, target in islice(pairs, _MOST_PAIRS_RATED):
            puzzle = solve_puzzle(start, target, words)
            if difficulty in (None, puzzle.difficulty):
                return puzzle
    return None


@cache
def _difficulties(par: int, detour_count: int) -> set[Difficulty]:
    """Those that a fair pair may turn out to have, once its ladders are counted."""
    counts = (FEW_LADDERS, FEW_LADDERS + 1)
    return {DifficultyScore(par, detour_count, count, fair=True).difficulty for count in counts}


def _fair_pairs(
    words: Dictionary, length: int, pars: Collection[int], random: Random, suits: Suits
) -> Iterator[tuple[str, str]]:
    """Fair pairs with one of `pars` and no inflection at either end, start by random start."""
    ends = _ends(words.graph(length))
    for start in islice(_shuffled(ends, random), _MOST_STARTS_TRIED):
        everyday = distances_to(start, words, up_to=Tier.EVERYDAY, limit=max(pars))
        for target in _shuffled([word for word, par in everyday.items() if par in pars], random):
            par = everyday[target]
            if _INFLECTED.search(target) or not suits(start, target, par):
                continue
            if len(shortest_ladder(start, target, words) or ()) - 1 == par:
                yield start, target


@lru_cache(maxsize=16)
def _ends(graph: WordGraph) -> list[str]:
    return [
        word
        for word, tier, adjacent in zip(graph.words, graph.tiers, graph.adjacent, strict=True)
        if tier is Tier.EVERYDAY and adjacent and not _INFLECTED.search(word)
    ]


def _shuffled(words: list[str], random: Random) -> Iterator[str]:
    """Drawn one by one, since the first few are usually enough."""
    left = words.copy()
    while left:
        yield left.pop(random.randrange(len(left)))
