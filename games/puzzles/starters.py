"""The starter set: model-chosen pairs with a link of meaning, each with a title."""

import csv
from functools import cache, lru_cache
from importlib.resources import files

from django.conf import settings

from games.engine.puzzles.picker import may_be_picked
from games.engine.puzzles.solved import SolvedPuzzle, puzzle_or_fault
from solver import Dictionary

Pair = tuple[str, str]


def starter_titles() -> dict[Pair, str]:
    """They are English: a site with its own list has none, even if it holds the same words."""
    return {} if settings.LADDER_DICTIONARY else _shipped()


@cache
def _shipped() -> dict[Pair, str]:
    lines = (files("games.puzzles") / "starters.csv").read_text("utf-8").splitlines()
    return {(row["start"], row["target"]): row["title"] for row in csv.DictReader(lines)}


@lru_cache(maxsize=64)
def solved_starter(pair: Pair, words: Dictionary) -> SolvedPuzzle | None:
    """A starter pair's figures, unless this word list makes it unfit to be picked."""
    result = puzzle_or_fault(pair, words)
    return result if isinstance(result, SolvedPuzzle) and may_be_picked(result) else None
