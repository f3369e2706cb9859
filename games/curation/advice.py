"""What a curator should know about a puzzle that is valid all the same."""

import datetime as dt
from collections.abc import Iterable

from games.curation.sheets.dates import spelled
from games.engine.phrases import quoted
from games.engine.puzzles.themes import near_pairs
from games.puzzles.models import Puzzle
from games.words.wordlist import site_words
from solver.words import normalize


def warnings_on(puzzle: Puzzle, days_of_pair: Iterable[dt.date | None]) -> list[str]:
    warnings = [] if puzzle.fair else [f"{puzzle} is unfair: {unfairness(puzzle)}."]
    if other := next((day for day in days_of_pair if day != puzzle.date), None):
        warnings.append(f"The words of {puzzle} are also the daily of {spelled(other)}.")
    return warnings


def already_a_daily(puzzle: Puzzle) -> str:
    assert puzzle.date
    return (
        f"{puzzle} {'was' if puzzle.is_past else 'is already'} the daily of {spelled(puzzle.date)}."
    )


def unfairness(puzzle: Puzzle) -> str:
    if puzzle.everyday_par is None:
        return f"par is {puzzle.par}, and no ladder has everyday words alone"
    if puzzle.everyday_par > puzzle.par:
        return f"par is {puzzle.par}, but {puzzle.everyday_par} in everyday words"
    return "its start or its target is not an everyday word"


def pairs_to_try(start: str, target: str) -> str:
    """For a pair that is refused or unfair."""
    near = near_pairs(normalize(start), normalize(target), site_words())
    named = (f"{quoted(pair.start)} to {quoted(pair.target)} (par {pair.par})" for pair in near)
    return f"These work: {', '.join(named)}." if near else "Themes finds pairs that work."
