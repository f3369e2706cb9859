"""The puzzle that a new game is made with."""

from dataclasses import replace
from functools import partial
from random import SystemRandom

from games.engine.position import Mode
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import pick_puzzle
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from solver import Dictionary


def picked_for(
    mode: Mode, words: Dictionary, length: int | None, difficulty: Difficulty | None
) -> SolvedPuzzle:
    return pick_puzzle(words, length, SystemRandom(), difficulty, partial(_fitted, mode, words))


def chosen_for(mode: Mode, words: Dictionary, start: str, target: str) -> SolvedPuzzle:
    return _fitted(mode, words, solve_puzzle(start, target, words))


def _fitted(mode: Mode, words: Dictionary, puzzle: SolvedPuzzle) -> SolvedPuzzle:
    return replace(puzzle, solution=mode.solution(puzzle.solution, words))
