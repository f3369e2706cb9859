"""Picking puzzles that common words solve at par."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import islice
from random import Random

from games.engine.puzzles.difficulty import FEW_LADDERS, Difficulty, DifficultyScore, detours
from games.engine.puzzles.gentleness import can_be_climbed_by_eye, has_several_ladders
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import AgainstRules, Reason, Refusal
from solver import Dictionary
from solver.routes import distances_to, shortest_ladder
from solver.words import needs_stretch

LENGTHS = range(3, 7)
"""Those that can be asked for."""
DEFAULT_LENGTH = 4
ANY_LENGTH = (DEFAULT_LENGTH, 5, 3, *range(6, 13))
"""Those that are tried in turn when none is asked for: a site's own list may have just one."""

Suits = Callable[[str, str, int], bool]
"""Whether a start, a target and their par will do."""

Prospects = dict[tuple[Dictionary, str, Sequence[int], Difficulty | None], dict[str, int]]
"""For some words, a start, pars and a difficulty: the targets not ruled out, with their pars."""

_LONGEST_IN_COMMON_WORDS = 5  # longer common words make few puzzles
_MOST_PICKS = 20
_MOST_STARTS_TRIED = 2000
_MOST_PAIRS_RATED = 100


def pars_for(length: int) -> range:
    return range(3, 7) if length == 3 else range(4, 8)


def _vocabularies(words: Dictionary, length: int) -> Iterator[Dictionary]:
    """The words that have to be enough to solve a pick at par, and what to fall back on."""
    yield words.common
    if length > _LONGEST_IN_COMMON_WORDS and words.everyday is not words.common:
        yield words.everyday


def may_be_picked(puzzle: SolvedPuzzle, words: Dictionary) -> bool:
    """Whether a puzzle from elsewhere meets the standard of those picked here."""
    length = len(puzzle.start)
    is_familiar = any(
        all(word in familiar for word in puzzle.solution)
        for familiar in _vocabularies(words, length)
    )
    has_fit_ends = all(map(words.language.is_fit_end, (puzzle.start, puzzle.target)))
    return is_familiar and has_fit_ends and puzzle.par in pars_for(length)


@lru_cache(maxsize=2)
def pickable_lengths(words: Dictionary) -> list[int]:
    """Those that can be asked for and have a puzzle, the default first."""
    return [n for n in ANY_LENGTH if n in LENGTHS and find_puzzle(words, n, Random(0))]


def pick_puzzle(
    words: Dictionary,
    length: int | None,
    random: Random,
    difficulty: Difficulty | None = None,
    set_up: Callable[[SolvedPuzzle], SolvedPuzzle] = lambda puzzle: puzzle,
    *,
    gentle: bool = False,
    wants_par: Callable[[int], bool] = lambda par: True,
) -> SolvedPuzzle:
    """Raises Refusal if the word list has none to offer, or if `set_up` refuses every pick.

    `gentle` and then `wants_par` give way where the list has no such puzzle.
    """
    for _ in range(_MOST_PICKS):
        picked = _any_puzzle(words, length, random, difficulty, gentle, wants_par)
        with suppress(Refusal):
            if words.language.jarring.isdisjoint((puzzle := set_up(picked)).solution):
                return puzzle
    return set_up(picked)  # its refusal, or a jarring ladder where the list has no other


def _any_puzzle(
    words: Dictionary,
    length: int | None,
    random: Random,
    difficulty: Difficulty | None,
    gentle: bool,
    wants_par: Callable[[int], bool],
) -> SolvedPuzzle:
    for each in [length] if length else ANY_LENGTH:
        find = partial(find_puzzle, words, each, random, difficulty)
        wanted = tuple(filter(wants_par, pars_for(each)))
        short = tuple(par for par in wanted if gentle and par in pars_for(each)[:2])
        has_plenty = each <= _LONGEST_IN_COMMON_WORDS  # to be choosy among
        if puzzle := (
            (has_plenty and find(partial(can_be_climbed_by_eye, words.common), pars=short))
            or find(partial(has_several_ladders, words.common), pars=short)
            or find(pars=wanted)
            or find(pars=tuple(par for par in pars_for(each) if par not in wanted))
        ):
            return puzzle
    raise AgainstRules(Reason.NOTHING_TO_PICK, length=length, difficulty=difficulty)


def find_puzzle(
    words: Dictionary,
    length: int,
    random: Random,
    difficulty: Difficulty | None = None,
    suits: Suits = lambda start, target, par: True,
    prospects: Prospects | None = None,
    avoided: Container[str] = (),
    pars: Sequence[int] | None = None,
) -> SolvedPuzzle | None:
    """Searches that share their `prospects` rule a pair out only once, so running out is quick."""
    pars = pars_for(length) if pars is None else pars
    pars = tuple(par for par in pars if not difficulty or _may_be(difficulty, par, length))
    if not pars:
        return None
    # Left open, every par is as likely, since odd and even pars favour different seats.
    choices = [pars] if difficulty or len(pars) == 1 else [(random.choice(pars),), pars]
    for familiar in _vocabularies(words, length):
        for wanted in choices:
            found = fair_puzzles(
                words, familiar, length, wanted, random, suits, difficulty, prospects, avoided
            )
            for puzzle in islice(found, _MOST_PAIRS_RATED):
                if difficulty in (None, puzzle.difficulty):
                    return puzzle
    return None


def fair_puzzles(
    words: Dictionary,
    familiar: Dictionary,
    length: int,
    pars: Sequence[int],
    random: Random,
    suits: Suits,
    difficulty: Difficulty | None = None,
    prospects: Prospects | None = None,
    avoided: Container[str] = (),
    most_starts: int = _MOST_STARTS_TRIED,
) -> Iterator[SolvedPuzzle]:
    """Those that `familiar` words solve at par, in a random order."""
    known = {} if prospects is None else prospects
    for start in islice(_shuffled(_ends(familiar, length), random), most_starts):
        if start in avoided:
            continue
        if (key := (familiar, start, pars, difficulty)) not in known:
            known[key] = _targets(start, pars, difficulty, familiar)
        targets = known[key]
        for target in _shuffled([word for word in targets if word not in avoided], random):
            if suits(start, target, targets[target]):
                if len(shortest_ladder(start, target, words) or ()) - 1 == targets[target]:
                    yield solve_puzzle(start, target, words)
                del targets[target]  # other words are quicker, or its difficulty differs


def _may_be(difficulty: Difficulty, par: int, length: int) -> bool:
    """Saves a search of the whole list for, say, an easy four-letter puzzle of par 5."""
    return any(difficulty in _difficulties(par, n) for n in range(max(par - length, 0), par))


@cache
def _difficulties(par: int, detour_count: int) -> set[Difficulty]:
    """Those that a fair pair may turn out to have, once its ladders are counted."""
    counts = (FEW_LADDERS, FEW_LADDERS + 1)
    return {DifficultyScore(par, detour_count, count, fair=True).difficulty for count in counts}


def _targets(
    start: str, pars: Sequence[int], difficulty: Difficulty | None, familiar: Dictionary
) -> dict[str, int]:
    """The fit ends that `familiar` words reach in one of `pars`, and that may do.

    With Stretch they are of another length, so that the puzzle needs it.
    """
    stretch, is_fit_end = familiar.stretch, familiar.language.is_fit_end
    return {
        target: par
        for target, par in distances_to(start, familiar, limit=max(pars)).items()
        if par in pars and is_fit_end(target) and needs_stretch(start, target) == stretch
        if not difficulty or difficulty in _difficulties(par, detours(start, target, par, stretch))
    }


@lru_cache(maxsize=64)
def _ends(words: Dictionary, length: int) -> list[str]:
    of_length = (word for word in words.graph(length).words if len(word) == length)
    return [
        word for word in of_length if words.language.is_fit_end(word) and words.neighbours(word)
    ]


def _shuffled(words: list[str], random: Random) -> Iterator[str]:
    """Drawn one by one, since the first few are usually enough."""
    left = words.copy()
    while left:
        yield left.pop(random.randrange(len(left)))
