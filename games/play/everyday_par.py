"""Keeping "par in everyday words" true when the word list changes. Par itself never changes."""

from django.db import transaction
from django.db.models import F, Q
from django.db.models.functions import Length

from games.engine.values import Status
from games.play.loaded_game import LoadedGame
from games.play.models import Game
from games.play.store import publish
from games.puzzles.models import Puzzle
from games.words.wordlist import site_words
from solver import Dictionary, shortest_ladder
from solver.words import Tier


def reachable_everyday_par(puzzle: Puzzle | Game, words: Dictionary) -> int | None:
    """Its own, unless `words` put that out of reach.

    One that equals par is reached by the stored ladder, which a game always accepts.
    """
    if puzzle.everyday_par is None or puzzle.everyday_par == puzzle.par:
        return puzzle.everyday_par
    words = words.with_stretch(puzzle.stretch).including([puzzle.start, puzzle.target])
    ladder = shortest_ladder(puzzle.start, puzzle.target, words, up_to=Tier.EVERYDAY)
    return max(puzzle.everyday_par, len(ladder) - 1) if ladder else None


def restate_everyday_pars(length: int, language: str) -> None:
    """In the unfinished games whose words may have this many letters."""
    games = Game.objects.exclude(status=Status.OVER).filter(
        language=language, everyday_par__gt=F("par")
    )
    for game in games.alias(length=Length("start")).filter(Q(length=length) | Q(stretch=True)):
        if (steps := reachable_everyday_par(game, site_words(language))) != game.everyday_par:
            with transaction.atomic():
                publish(LoadedGame.lock(game.pk), everyday_par=steps)
