"""A puzzle's rating, from what makes it hard, and picking a puzzle of a given rating."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import product
from math import inf, log
from operator import itemgetter
from random import Random
from typing import NamedTuple

from games.engine.puzzles.difficulty import detours
from games.engine.puzzles.gentleness import ladder_counts
from games.engine.puzzles.picker import ANY_LENGTH, fair_puzzles
from games.engine.puzzles.solved import SolvedPuzzle
from solver import Dictionary

EASIEST, HARDEST = 650, 2550
ODDS_SCALE = 220
"""So many points more make the odds of reaching par e times worse."""

_RECALL = (0, 0.55, 0.75, 0.9, 1)  # by band, how readily a word comes to mind
# For each usual length. Beyond it, a rare word nearly always offers a shorter way.
_HIGHEST_PAR = {3: 6, 4: 7, 5: 10}
_SHORT_WORDS_BELOW = 800
# How far from the wanted rating a puzzle may be, and from how many starts to look for one.
_SEARCHES = ((60, 15), (150, 40), (300, 100), (700, 300), (inf, 2000))
_ANY_PAR = range(2, 13)


class Traits(NamedTuple):
    steps: float
    """The logarithm of par, since each further step adds less."""
    detours: float
    ways: float
    """The logarithm of the number of shortest ladders. One of less familiar words counts less."""

    @property
    def rating(self) -> int:
        return round(_BASE + sum(a * b for a, b in zip(self, _WEIGHTS, strict=True)))


# Fitted to simulated players, by `make bench NAME=practice ARGS=--fit`.
_BASE, _WEIGHTS = 332, Traits(steps=459, detours=192, ways=-109)


class RatedPuzzle(NamedTuple):
    puzzle: SolvedPuzzle
    rating: int


def traits_of(start: str, target: str, par: int, common: Dictionary) -> Traits:
    """Common words have to reach the target in `par`."""
    ways = ladder_counts(common, start, par, _RECALL)[target] / _RECALL[common.band(target)]
    return Traits(log(par), detours(start, target, par), log(ways))


def pick_rated(
    wanted: float,
    played: Collection[frozenset[str]],
    is_allowed: Callable[[list[str]], bool],
    random: Random,
    words: Dictionary,
) -> RatedPuzzle | None:
    """A puzzle near that rating, whose pair was not `played` and whose ladder `is_allowed`."""
    wanted, common = min(max(wanted, EASIEST), HARDEST), words.common

    def suits(margin: float, start: str, target: str, par: int) -> bool:
        is_new = frozenset((start, target)) not in played
        return is_new and abs(traits_of(start, target, par, common).rating - wanted) <= margin

    for margin, starts in _SEARCHES:
        for length, par in _kinds(wanted, margin, random):
            fits = partial(suits, margin)
            found = fair_puzzles(words, common, length, (par,), random, fits, most_starts=starts)
            for puzzle in found:
                is_gentle = words.language.jarring.isdisjoint(puzzle.solution)
                if is_gentle and is_allowed(puzzle.solution):
                    traits = traits_of(puzzle.start, puzzle.target, par, common)
                    return RatedPuzzle(puzzle, traits.rating)
    return None


def _kinds(wanted: float, margin: float, random: Random) -> list[tuple[int, int]]:
    """The lengths and pars to try. The last search takes any, for a site's own list."""
    if margin == inf:
        return list(product(ANY_LENGTH, _ANY_PAR))
    kinds = [
        (length, par)
        for length, highest in _HIGHEST_PAR.items()
        for par in range(_ANY_PAR[0], highest + 1)
        if _may_be_near(wanted, margin, length, par)
    ]
    random.shuffle(kinds)
    return sorted(kinds, key=itemgetter(0)) if wanted < _SHORT_WORDS_BELOW else kinds


def _may_be_near(wanted: float, margin: float, length: int, par: int) -> bool:
    """Whether puzzles of this kind often are. It saves searching for the odd one."""
    fewest_detours = max(par - length, 0)
    easy = Traits(log(par), fewest_detours, ways=0.5)
    hard = Traits(log(par), min(fewest_detours + 2, par - 2), ways=-par / 4)
    return easy.rating - margin <= wanted <= hard.rating + margin
