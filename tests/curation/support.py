import html
import io
import itertools
import re

import openpyxl
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from games.daily.models import Attempt
from games.play.models import Game
from games.players.models import Player
from games.puzzles.models import Puzzle
from tests.puzzles.fixtures import day

PUZZLES = "/admin/puzzles/puzzle/"
FILL = f"{PUZZLES}fill/"
WORDS = "/admin/puzzles/wordedit/words/"
SUGGESTIONS = "/admin/curation/suggestion/"
HEADER = "start,target,date,title\n"

_INPUT = re.compile(r"<input [^>]*>")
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


def inputs_on(page):
    """What a browser would send of a page's inputs, with no box ticked."""
    tags = [dict(re.findall(r'(\w+)="(.*?)"', tag, re.S)) for tag in _INPUT.findall(page.text)]
    sent = (tag for tag in tags if "name" in tag and tag["type"] not in ("checkbox", "submit"))
    return {tag["name"]: html.unescape(tag.get("value", "")) for tag in sent}


def add(client, **fields):
    return text_of(client.post(f"{PUZZLES}add/", fields, follow=True))


def act(client, action, *puzzles, **fields):
    chosen = {"action": action, "_selected_action": [each.pk for each in puzzles]}
    return client.post(PUZZLES, chosen | fields, follow=True)


def upload(client, table, **choices):
    file = SimpleUploadedFile("plan.csv", (HEADER + table).encode())
    return client.post(f"{PUZZLES}import/", {"file": file} | choices)


def confirm(client, preview):
    return client.post(f"{PUZZLES}import/", preview.context["confirm"].initial, follow=True)


def rows_on(page):
    return [each.row for each in page.context["proposals"]]


def press(client, page, button, **typed):
    """A button of the Fill page, after typing such as `title0="Mine"`."""
    named = {re.sub(r"(\D+)(\d+)", r"form-\2-\1", name): value for name, value in typed.items()}
    fields = inputs_on(page) | named | {"do": button}
    return client.post(page.wsgi_request.get_full_path(), fields, follow=True)
