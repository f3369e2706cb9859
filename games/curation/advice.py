"""What a curator should know about a puzzle that is valid all the same."""

import datetime as dt
from collections.abc import Iterable

from games.curation.sheets.dates import spelled
from games.engine.puzzles.themes import near_pairs
from games.puzzles.models import Puzzle
from games.wording.text import quoted
from games.words.wordlist import fold, listed_words, site_words, tier_in
from solver import Dictionary
from solver.words import Tier


def warnings_on(puzzle: Puzzle, days_of_pair: Iterable[dt.date | None]) -> list[str]:
    warnings = [] if puzzle.fair else [f"{puzzle} is unfair: {unfairness(puzzle)}."]
    warnings += rudeness(puzzle, listed_words(puzzle.language))
    if other := next((day for day in days_of_pair if day != puzzle.date), None):
        warnings.append(f"The words of {puzzle} are also the daily of {spelled(other)}.")
    return warnings


def warnings_on_stored(puzzle: Puzzle) -> list[str]:
    dailies = Puzzle.objects.in_language(puzzle.language).exclude(date=None)
    alike = dailies.filter(start__in=puzzle.pair, target__in=puzzle.pair)
    return warnings_on(puzzle, alike.values_list("date", flat=True))


def rudeness(puzzle: Puzzle, words: Dictionary) -> list[str]:
    """A warning for each rude word that its players would be shown."""
    return [
        f"{quoted(word)} is a rude word, and every player of {puzzle} will see it."
        if word in puzzle.pair
        else f"{quoted(word)} is a rude word, and is on the ladder that is shown for {puzzle}."
        for word in puzzle.solution
        if tier_in(words, word) is Tier.RUDE
    ]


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


def pairs_to_try(start: str, target: str, language: str) -> str:
    """For a pair that is refused or unfair."""
    near = near_pairs(fold(start, language), fold(target, language), site_words(language))
    named = (f"{quoted(pair.start)} to {quoted(pair.target)} (par {pair.par})" for pair in near)
    return f"These work: {', '.join(named)}." if near else "Themes finds pairs that work."
