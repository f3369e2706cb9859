"""Picking fair puzzles."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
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
"""Those that can be asked for."""
DEFAULT_LENGTH = 4
ANY_LENGTH = (DEFAULT_LENGTH, 5, 3, *range(6, 13))
"""Those that are tried in turn when none is asked for: a site's own list may have just one."""

Suits = Callable[[str, str, int], bool]
"""Whether a start, a target and their par will do."""

Prospects = dict[tuple[str, Sequence[int], Difficulty | None], dict[str, int]]
"""For a start, some pars and a difficulty: the targets not yet ruled out, each with its par."""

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


@lru_cache(maxsize=2)
def pickable_lengths(words: Dictionary) -> list[int]:
    """Those that can be asked for and have a puzzle, the default first."""
    return [n for n in ANY_LENGTH if n in LENGTHS and find_puzzle(words, n, Random(0))]


def pick_puzzle(
    words: Dictionary, length: int | None, random: Random, difficulty: Difficulty | None = None
) -> SolvedPuzzle:
    """A fair puzzle. Raises Refusal if the word list has none to offer."""
    for each in [length] if length else ANY_LENGTH:
        if puzzle := find_puzzle(words, each, random, difficulty):
            return puzzle
    kind = {None: "a", Difficulty.EASY: "an easy"}.get(difficulty, f"a {difficulty}")
    size = f" of {letters(length)}" if length else ""
    raise Refusal(
        Code.NO_LADDER,
        f"This site's word list is too small to pick {kind} puzzle{size} from. "
        "Choose your own two words instead.",
    )


def find_puzzle(
    words: Dictionary,
    length: int,
    random: Random,
    difficulty: Difficulty | None = None,
    suits: Suits = lambda start, target, par: True,
    prospects: Prospects | None = None,
    avoided: Container[str] = (),
) -> SolvedPuzzle | None:
    """Searches that share their `prospects` rule a pair out only once, so running out is quick."""
    known = {} if prospects is None else prospects

    def fair_puzzles(pars: Sequence[int]) -> Iterator[SolvedPuzzle]:
        for start in islice(_shuffled(_ends(words.graph(length)), random), _MOST_STARTS_TRIED):
            if start in avoided:
                continue
            if (key := (start, pars, difficulty)) not in known:
                known[key] = _targets(start, pars, difficulty, words)
            targets = known[key]
            for target in _shuffled([word for word in targets if word not in avoided], random):
                if suits(start, target, targets[target]):
                    if len(shortest_ladder(start, target, words) or ()) - 1 == targets[target]:
                        yield solve_puzzle(start, target, words)
                    del targets[target]  # unfair, or of another difficulty after all

    pars = pars_for(length)
    # Left open, every par is as likely, since odd and even pars favour different seats.
    for wanted in [pars] if difficulty else [(random.choice(pars),), pars]:
        for puzzle in islice(fair_puzzles(wanted), _MOST_PAIRS_RATED):
            if difficulty in (None, puzzle.difficulty):
                return puzzle
    return None


@cache
def _difficulties(par: int, detour_count: int) -> set[Difficulty]:
    """Those that a fair pair may turn out to have, once its ladders are counted."""
    counts = (FEW_LADDERS, FEW_LADDERS + 1)
    return {DifficultyScore(par, detour_count, count, fair=True).difficulty for count in counts}


def _targets(
    start: str, pars: Sequence[int], difficulty: Difficulty | None, words: Dictionary
) -> dict[str, int]:
    """The uninflected words that everyday words reach in one of `pars`, and that may do."""
    everyday = distances_to(start, words, up_to=Tier.EVERYDAY, limit=max(pars))
    return {
        target: par
        for target, par in everyday.items()
        if par in pars and not _INFLECTED.search(target)
        if not difficulty or difficulty in _difficulties(par, detours(start, target, par))
    }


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
