"""The puzzle that the site picks for a day on which none is scheduled."""

import datetime as dt
from random import SystemRandom

from django.db import IntegrityError, transaction

from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import AgainstRules
from games.puzzles.generator import Generator
from games.puzzles.models import Puzzle
from games.puzzles.packs import listed_packs
from games.words.wordlist import site_words


def site_generator(language: str) -> Generator:
    """A generator that knows every stored puzzle, and those of the packs."""
    stored = Puzzle.objects.in_language(language).values_list("start", "target", "date")
    in_packs = ((*entry.pair, None) for pack in listed_packs(language) for entry in pack.entries)
    return Generator(site_words(language), SystemRandom(), [*stored, *in_packs])


def pick_daily(day: dt.date, language: str) -> Puzzle:
    """The day's puzzle, picked and stored if need be. Raises Refusal if none can be picked."""
    generator, puzzles = site_generator(language), Puzzle.objects.in_language(language)
    # Asked second: had another visitor's pick just used up a tiny word list, it is found here.
    if scheduled := puzzles.filter(date=day).first():
        return scheduled
    puzzle = generator.propose(day)
    puzzle.date, puzzle.picked = day, True
    try:
        with transaction.atomic():
            # A small word list may have nothing left but a pair that waits in reserve.
            waiting = puzzles.select_for_update().filter(date=None).of_pair(puzzle.pair)
            if same := waiting.first():
                puzzle.pk, puzzle.title, puzzle.picked = same.pk, same.title, same.picked
            puzzle.save()
    except IntegrityError:
        # The date is unique, so of two first visitors the second gets the first one's puzzle.
        return puzzles.get(date=day)
    return puzzle


def solve_again(puzzle: Puzzle) -> None:
    """Store its figures under today's word list. If it is no longer valid, it loses its day."""
    words = site_words(puzzle.language).suited_to(*puzzle.pair)
    try:
        puzzle.take_figures(solve_puzzle(*puzzle.pair, words))
    except AgainstRules as refusal:
        puzzle.mark_broken(refusal)
    puzzle.save()
