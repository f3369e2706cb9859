"""Finishing a Race's ladder afterwards."""

import pytest
from django.utils import timezone

from games.engine.commands import AskHint, Resign, Undo
from games.play.models import Game
from games.play.services import Cancel
from games.players.models import Player
from games.puzzles.models import Puzzle
from tests.support.stored_games import command, guest, open_game, play, post, state

WINNING = ("cord", "card", "ward", "warm")


@pytest.fixture
def bo(client, db):
    player = Player.objects.create(username="bo")
    client.force_login(player)
    return player


@pytest.fixture
def race(bo):
    return open_game("race", players={1: guest("Ada"), 2: bo}, family=True)


def finish(client, game):
    return post(client, f"/api/games/{game}/finish")


def test_the_loser_goes_on_from_where_they_were_and_the_race_is_unchanged(client, race):
    play(race, "cord", "word", seat=2)
    play(race, *WINNING, seat=1)
    before = state(race, 2)

    solo = finish(client, race).json()

    assert (solo["mode"], solo["status"], solo["you"]) == ("solo", "playing", 1)
    assert (solo["ladder"], solo["solution"]) == (["cold", "cord", "word"], None)
    assert solo["family"]
    assert solo == state(solo["id"])
    command(solo["id"], 1, Undo("word"))
    play(solo["id"], "word", "worm", "warm")
    assert state(solo["id"])["outcome"] == {"winner": None, "reason": "reached_target"}
    assert state(race, 2) == before


def test_their_own_hints_and_undos_come_along(client, race):
    for seat, words in ((1, ["bold", "gold"]), (2, ["bold"])):
        command(race, seat, AskHint())
        for word in words:
            play(race, word, seat=seat)
            command(race, seat, Undo(word))
    play(race, *WINNING, seat=1)

    solo = finish(client, race).json()

    assert (solo["players"][0]["hints_used"], solo["players"][0]["undos"]) == (1, 1)
    assert solo["hint"]["word"] is None


def test_asking_again_gives_the_same_game_and_the_offer_ends_with_it(client, race):
    play(race, *WINNING, seat=1)
    solo = finish(client, race).json()["id"]
    assert finish(client, race).json()["id"] == solo
    assert "Finish your ladder" in client.get(f"/games/{race}").text

    command(solo, 1, Resign())

    assert finish(client, race).json()["id"] == solo
    assert "Finish your ladder" not in client.get(f"/games/{race}").text
    assert f'href="/games/{race}">Back to the race' in client.get(f"/games/{solo}").text


def test_after_a_race_that_nobody_finished_each_has_their_own(client, bo):
    ada = Player.objects.create(username="ada")
    race = open_game("race", players={1: ada, 2: bo})
    play(race, "bold", seat=1)
    command(race, 2, Resign())

    assert finish(client, race).json()["ladder"] == ["cold"]
    client.force_login(ada)
    assert finish(client, race).json()["ladder"] == ["cold", "bold"]


def test_there_must_be_a_ladder_of_ones_own_that_a_race_left_short(client, bo, race):
    won, duel = (open_game(mode, players={1: bo, 2: guest()}) for mode in ("race", "duel"))
    play(won, *WINNING, seat=1)
    command(duel, 1, Resign())
    command(cancelled := open_game("race", players={1: bo}), 1, Cancel())
    command(others := open_game("race"), 1, Resign())

    answers = [finish(client, game) for game in (race, won, duel, cancelled, others, "x" * 16)]

    assert [answer.json()["code"] for answer in answers] == [
        *["not_allowed"] * 4,
        *("forbidden", "not_found"),
    ]
    assert not Game.objects.filter(mode="solo").exists()


def test_it_is_no_way_to_see_todays_solution(client, race):
    Puzzle(start="cold", target="warm", date=timezone.localdate()).save()
    command(race, 2, Resign())

    solo = finish(client, race).json()["id"]
    command(solo, 1, Resign())

    assert state(solo)["solution"] is None
