"""The puzzle that a new game is made with."""

from dataclasses import replace
from functools import partial
from random import SystemRandom

from django.utils.translation import gettext as _

from games.engine.position import Mode
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import pick_puzzle
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import AgainstRules, Reason, Refusal
from games.play.refusals import Spoiler
from games.play.spoilers import is_kept_from_strangers
from solver import Dictionary


def picked_for(
    mode: Mode,
    words: Dictionary,
    length: int | None = None,
    difficulty: Difficulty | None = None,
    edge: int | None = None,
) -> SolvedPuzzle:
    """It favours the seat `edge`, where the mode has an edge and the list has such a puzzle."""
    try:
        return pick_puzzle(
            words,
            length,
            SystemRandom(),
            difficulty,
            partial(_fitted_pick, mode, words),
            gentle=mode.picks_gently and difficulty is None,
            wants_par=lambda par: edge is None or mode.edge(par) in (edge, None),
        )
    except Refusal as refusal:
        if refusal.code != Reason.NO_CLUED_PICK.code:
            raise
        # Its own reason is about a pair that the player never chose.
        raise AgainstRules(Reason.NO_CLUED_PICK) from refusal


def chosen_for(mode: Mode, words: Dictionary, start: str, target: str) -> SolvedPuzzle:
    return _fitted(mode, words, solve_puzzle(start, target, words))


def _fitted_pick(mode: Mode, words: Dictionary, puzzle: SolvedPuzzle) -> SolvedPuzzle:
    puzzle = _fitted(mode, words, puzzle)
    if mode.has_set_ladder and is_kept_from_strangers(puzzle.solution, puzzle.language):
        raise Spoiler(_("That pick would give away another puzzle. Try again."))
    return puzzle


def _fitted(mode: Mode, words: Dictionary, puzzle: SolvedPuzzle) -> SolvedPuzzle:
    """A set ladder that is longer than the shortest is its own par."""
    solution = mode.solution(puzzle.solution, words)
    if (steps := len(solution) - 1) > puzzle.par:
        puzzle = replace(puzzle, par=steps, everyday_par=steps)
    return replace(puzzle, solution=solution)
