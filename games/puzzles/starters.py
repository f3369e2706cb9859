"""The starter set: pairs with a link of meaning, each with a title."""

from games.engine.puzzles.picker import may_be_picked
from games.engine.puzzles.solved import SolvedPuzzle, puzzle_or_fault
from games.puzzles.shipped import shipped_rows
from solver import Dictionary

Pair = tuple[str, str]


def starter_titles(language: str) -> dict[Pair, str]:
    rows = shipped_rows("starters.csv", language)
    return {(row["start"], row["target"]): row["title"] for row in rows}


def solved_starter(pair: Pair, words: Dictionary) -> SolvedPuzzle | None:
    """A starter pair's figures, unless this word list makes it unfit to be picked."""
    result = puzzle_or_fault(pair, words)
    return result if isinstance(result, SolvedPuzzle) and may_be_picked(result, words) else None
