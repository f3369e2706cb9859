"""Stretch through the API. tests/engine/test_random_games.py holds each mode to its rules."""

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.engine.commands import AskHint, Resign
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.play.models import Game
from games.puzzles.models import Puzzle
from tests.support.stored_games import command, play, post, state
from tests.support.waiting import wait_until

pytestmark = pytest.mark.django_db


def begin(client, mode="solo", start="wheat", target="bread", **fields):
    return post(client, "/api/games", mode=mode, start=start, target=target, stretch=True, **fields)


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_is_played_to_its_end_and_its_pages(client, mode):
    game = begin(client, mode, "sun", "moon").json()["id"]
    post(Client(), f"/api/games/{game}/join")

    play(game, *Game.objects.get(pk=game).solution[1:], seat=1 if mode == "race" else None)

    ended = state(game)
    assert (ended["stretch"], ended["par"], ended["ladder"][-1]) == (True, 3, "moon")
    assert ended["outcome"]["reason"] == "reached_target"
    for page in ["", *["/route"] * ended["against_par"], *["/review"] * (mode != "clued")]:
        # As the page does, while a worker joins the graph.
        wait_until(lambda page=page: client.get(f"/games/{game}{page}").status_code == 200, 60)


@pytest.mark.parametrize(
    ("word", "code"),
    [("eat", "wrong_length"), ("seat", "not_one_letter"), ("whet1", "not_one_letter")],
)
def test_a_move_that_is_not_one_step_is_refused(client, word, code):
    with pytest.raises(Refusal) as raised:
        play(begin(client).json()["id"], word)

    assert raised.value.code == code


@pytest.mark.parametrize(
    ("start", "target", "kind", "position"),
    [("wheat", "heap", "drop", 0), ("cap", "clamp", "add", 2), ("sun", "soon", "change", 1)],
)
def test_a_hint_says_what_kind_of_step_and_where(client, start, target, kind, position):
    game = begin(client, start=start, target=target).json()["id"]
    command(game, 1, AskHint())

    assert (state(game)["hint"]["kind"], state(game)["hint"]["position"]) == (kind, position)


def test_the_api_stretches_only_when_asked_and_pages_when_the_words_need_it(client):
    plain = post(client, "/api/games", start="sun", target="moon").json()

    assert plain["code"] == "wrong_length"
    assert client.get("/api/solve?start=sun&target=moon&stretch=true").json()["steps"] == 3
    assert "This is a Stretch puzzle" in client.get("/solver?start=sun&target=moon").text
    assert client.get("/challenge/sun/moon").context["state"]["stretch"] is True


def test_a_picked_puzzle_a_round_and_a_curators_daily_stretch(client):
    Puzzle(start="hot", target="cold", date=timezone.localdate()).save()
    room = post(client, "/api/rooms").json()["code"]
    post(client, f"/api/rooms/{room}/rounds", start="sun", target="moon", stretch=True)
    command(post(client, "/api/daily/attempt").json()["id"], 1, Resign())

    assert post(client, f"/api/rooms/{room}/play").json()["stretch"] is True
    assert post(client, "/api/daily/attempt").json()["stretch"] is True
    assert post(Client(), "/api/games", mode="duel", stretch=True).json()["stretch"] is True


def test_the_command_stretches(capsys):
    call_command("solve", "sun", "moon", "--stretch")

    assert "ladder length = 4" in capsys.readouterr().out
