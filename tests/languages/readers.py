"""Someone who reads the site in a language, and what tests of languages share."""

import datetime as dt

import pytest

from games.play.models import Game
from games.puzzles.models import Puzzle
from solver.languages import language_called
from tests.rooms.support import Person, accepted

LANGUAGES = ["en", "es", "fr", "de", "pt"]


TODAY = dt.date(2027, 3, 10)


SOL_TO_MAR = {"start": "sol", "target": "mar", "language": "es"}


database = pytest.mark.django_db


class Reader(Person):
    """A browser that asks for pages in a language."""

    def __init__(self, locale="en", player=None):
        super().__init__("Ada", player)
        self.client.defaults["HTTP_ACCEPT_LANGUAGE"] = locale

    def words(self, path="/", **query):
        return self.get(path, **query).context["word_list"].code

    def choose(self, **fields):
        return self.client.post("/language?next=/packs", fields)

    def solve_daily(self, language):
        self.game = accepted(self.post("/api/daily/attempt", language=language))["id"]
        return self.play(*Game.objects.get(pk=self.game).solution[1:])


def daily_in(language, day=TODAY):
    example = language_called(language).example
    return Puzzle.objects.create(start=example[0], target=example[-1], date=day, language=language)
