"""Whole games, played beforehand by the engine's bots so that the clients only have to send."""

from random import Random
from typing import NamedTuple

from games.engine import rules
from games.engine.bots import Strength, choose
from games.engine.modes import MODES
from games.engine.position import Position
from games.engine.puzzles.picker import DEFAULT_LENGTH, pick_puzzle
from solver import english


class Script(NamedTuple):
    mode: str
    target: str
    ladder: list[str]


def write_scripts(count: int) -> list[Script]:
    """Duels and Classic games in turn, on picked puzzles. They are the same in every run."""
    random = Random(1)
    return [_play(("duel", "classic")[number % 2], random) for number in range(count)]


def _play(mode: str, random: Random) -> Script:
    words = english()
    puzzle = pick_puzzle(words, DEFAULT_LENGTH, random)
    position = Position(MODES[mode], puzzle.start, puzzle.target)
    while seat := position.turn:
        command = choose(position, seat, Strength.MEDIUM, words, random)
        position = rules.apply(position, seat, command, words)
    return Script(mode, puzzle.target, position.ladder())
