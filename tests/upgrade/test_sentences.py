"""What releases 1 and 2 stored as sentences reads the same once it is stored as codes."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from games.play.models import Game, Receipt, Seat
from games.play.services import run_command
from games.puzzles.models import Puzzle
from tests.support.stored_games import open_game, state
from tests.upgrade.rewording import in_todays_words

pytestmark = pytest.mark.django_db

HANDS_OVER = "would hand your opponent WARM."
NOTES = [
    "Every move that keeps WARM in reach lets your opponent play it.",
    "This won't. The hinted move costs no life.",
    f"The direct step {HANDS_OVER} This won't. The hinted move costs a life.",
    f"The direct step {HANDS_OVER} There is a word here that won't.",
    f"The obvious word there, WARD, {HANDS_OVER} Another one won't. The hinted move costs a life.",
    f"A rare word there, WARK, {HANDS_OVER} Another one won't.",
    f"One word there {HANDS_OVER} Another one won't.",
    "This step lets your opponent play WARM, but holding back would cost your last life.",
    "The hinted move costs a life.",
]


def migrate(name):
    import_module(f"games.{name}").store_codes(apps, connection.schema_editor())


@pytest.mark.parametrize("note", NOTES)
def test_a_hint_and_its_receipt(note):
    game = open_game("duel")
    hint = {"seat": 1, "top": "cold", "word": "cord", "note": note, "revealed": False}
    Game.objects.update(hints=[hint])
    result = {"hint": {"position": 2, "clue": None, "word": None, "note": note}}
    Receipt.objects.create(seat=Seat.objects.get(number=1), command_id="old", result=result)

    migrate("play.migrations.0007_hint_notes")

    assert state(game)["hint"]["note"] == in_todays_words(note)
    assert run_command(game, 1, "old", None)["hint"]["note"] == in_todays_words(note)


@pytest.mark.parametrize(
    "fault",
    [
        "CAT is not in the word list.",
        "DOG is not in the word list. Day lost: 2 Mar 2027.",
        "No ladder joins CAT to DOG. Day lost: 14 Sep 2027.",
    ],
)
def test_a_broken_puzzle(fault):
    Puzzle(start="cat", target="dog").save()
    Puzzle.objects.update(fault=fault)

    migrate("puzzles.migrations.0003_fault_codes")

    assert Puzzle.objects.get().fault_message == fault
