import html
import io
import itertools

import openpyxl
from django.utils import timezone

from games.daily.models import Attempt
from games.play.models import Game
from games.players.models import Player
from games.puzzles.models import Puzzle
from tests.puzzles.fixtures import day

PUZZLES = "/admin/puzzles/puzzle/"
WORDS = "/admin/puzzles/wordedit/words/"
SUGGESTIONS = "/admin/curation/suggestion/"

_numbers = itertools.count()


def puzzle(pair, offset=None, **fields):
    start, target = pair.split()
    date = None if offset is None else day(offset)
    return Puzzle.objects.create(start=start, target=target, date=date, **fields)


def play(daily, over_par=0):
    player = Player.objects.create(username=f"player-{next(_numbers)}")
    figures = {name: getattr(daily, name) for name in ("start", "target", "par", "solution")}
    game = Game.objects.create(mode="solo", **figures)
    Attempt.objects.create(
        puzzle=daily, player=player, game=game, over_par=over_par, ended_at=timezone.now()
    )


def stored():
    return set(Puzzle.objects.values_list("start", "target", "date", "title"))


def text_of(response):
    return " ".join(html.unescape(response.text).split())


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
