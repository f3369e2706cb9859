"""A site whose LADDER_DICTIONARY has one word length, or is not English."""

import re
from uuid import uuid4

import pytest

from games.engine.commands import Resign
from games.lobby.services import start_match
from games.play.models import Game
from games.play.services import Rematch
from games.puzzles.dailies import pick_daily
from games.puzzles.models import Puzzle
from games.puzzles.starters import starter_titles
from solver import english
from tests.puzzles.fixtures import day
from tests.support.stored_games import command, guest, post

FIVES = "black blank blink brink drink drank crank crane"
SEVENS = "aaaaaaa baaaaaa bbaaaaa bbbaaaa bbbbaaa"

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("words", [FIVES, SEVENS])
@pytest.mark.parametrize(
    "fields", [{}, {"length": None, "bot": "easy"}, {"mode": "solo", "difficulty": "easy"}]
)
def test_a_game_with_no_length_takes_one_that_the_list_has(client, use_dictionary, words, fields):
    use_dictionary(words)

    answer = post(client, "/api/games", **fields)

    assert answer.status_code == 201
    assert answer.json()["start"] in words.split()


def test_a_length_that_was_asked_for_is_never_changed(client, use_dictionary):
    use_dictionary(FIVES)

    assert "of four letters" in post(client, "/api/games", length=4).json()["message"]


@pytest.mark.parametrize("path", ["/play", "/practice/choose"])
@pytest.mark.parametrize(
    ("words", "offered"),
    [
        (None, {"3": "", "4": " selected", "5": "", "6": ""}),
        (FIVES, {"5": " selected"}),
        (f"{FIVES} cat cot dot dog cold cord", {"3": "", "5": " selected"}),
        (SEVENS, {}),
    ],
)
def test_pages_offer_only_lengths_that_have_a_puzzle(client, use_dictionary, path, words, offered):
    if words:
        use_dictionary(words)

    fields = re.findall(r'<select name="length">(.*?)</select>', client.get(path).text)

    options = re.findall(r"<option( selected|)>(\d)", "".join(fields))
    assert {length: selected for selected, length in options} == offered


def test_a_quick_match_its_rematch_and_the_daily_take_that_length_too(client, use_dictionary):
    use_dictionary(FIVES)
    terms = {"mode": "duel", "rating": 1500, "provisional": True}

    start_match(*(guest().tickets.create(pk=uuid4(), **terms) for _ in range(2)))
    game = Game.objects.get()
    game.seats.update(presence="here")
    for seat, what in ((1, Resign()), (1, Rematch()), (2, Rematch())):
        command(game.pk, seat, what)

    assert [len(game.start) for game in Game.objects.all()] == [5, 5]
    assert client.get("/api/daily").json()["start"] in FIVES.split()


def test_the_english_starters_are_not_used_though_the_list_has_their_words(use_dictionary):
    assert pick_daily(day(0), "en").title in starter_titles("en").values()
    use_dictionary(" ".join(word for word in english().everyday if len(word) == 4))

    assert pick_daily(day(2), "en").title == ""


def test_the_last_pair_left_is_taken_from_the_reserve_and_not_copied(use_dictionary):
    use_dictionary("cat cot dot dog")
    for start, target in (("cat", "dog"), ("dog", "cat")):
        Puzzle.objects.create(start=start, target=target, title="Pets")

    assert pick_daily(day(0), "en").title == "Pets"
    assert Puzzle.objects.count() == 2
