"""Profiles, downloads, deletion and bans."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.daily.models import Attempt
from games.engine.commands import Resign
from games.players.models import Player
from games.ratings.models import Rating
from games.realtime.models import Revocation
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import command, downloaded, guest, open_game, play, post, state


def win(player, opponent=None, **terms):
    game = open_game("duel", players={1: player, 2: opponent or guest()}, **terms)
    play(game, "cord")
    command(game, 2, Resign())
    return game


def test_others_see_and_count_only_public_games(as_ada, ada):
    private, public = win(ada), win(ada, public=True)

    own, other = as_ada.get("/players/ada").text, Client().get("/players/ADA").text

    assert (private in own, public in own, "2 won" in own) == (True, True, True)
    assert (private in other, public in other, "1 won" in other) == (False, True, True)


def test_a_profile_is_paged_in_a_fixed_number_of_queries(client, ada):
    bo, counts = Player.objects.create_user("bo"), set()
    for games in (1, 21):
        for _ in range(games):
            win(ada, bo, public=True, rated=True)
        cache.clear()  # so that every page asks who is there, for its menu
        with CaptureQueriesContext(connection) as queries:
            assert "<polyline" in client.get("/players/ada").text
        counts.add(len(queries))

    assert len(counts) == 1
    assert len(client.get("/players/ada?page=2").context["games"]) == 2


def test_the_download_gives_no_race_away(as_ada, ada):
    open_game("race", players={1: ada})
    race = open_game("race", players={1: ada, 2: guest()})
    play(race, "cord", seat=1)
    play(race, "bold", seat=2)

    data = downloaded(as_ada)

    assert data["player"]["email"] == "ada@example.org"
    assert data["games"][0]["puzzle"] is None
    assert [move["word"] for move in data["games"][1]["moves"]] == ["cord"]


def test_deletion_leaves_opponents_games_and_tallies_whole(as_ada, ada):
    bo = Player.objects.create_user("bo")
    past, running = win(ada, bo, rated=True), open_game("duel", players={1: ada, 2: bo})
    command(post(as_ada, "/api/daily/attempt").json()["id"], 1, Resign())
    assert as_ada.post("/account/delete", {"old_password": "wrong"}).status_code == 200

    assert as_ada.post("/account/delete", {"old_password": PASSWORD}).status_code == 302

    assert [player["name"] for player in state(past)["players"]] == ["Deleted player", "bo"]
    assert state(running)["outcome"] == {"winner": 2, "reason": "resigned"}
    assert (Rating.objects.get().player, Attempt.objects.finished().count()) == (bo, 1)
    assert not Player.objects.exclude(email="").exists()
    assert as_ada.get("/players/ada").status_code == 404
    assert post(as_ada, "/api/me").status_code == 200


def act(staff, action, player):
    staff.post("/admin/players/player/", {"action": action, "_selected_action": player.pk})


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_banned_player_is_told_so_until_the_ban_is_lifted(client, admin_client, ada, signed_in):
    if signed_in:
        client.force_login(ada)
    invitation = post(client, "/api/games", name="Pest").json()["id"]
    pest = Player.objects.get(name="Pest")

    act(admin_client, "ban", pest)

    assert "banned" in post(client, "/api/games").json()["message"]
    assert "You have been banned" in client.get("/").text
    assert state(invitation)["outcome"]["reason"] == "cancelled"
    assert Revocation.objects.filter(player_id=pest.pk).exists()
    act(admin_client, "lift_ban", pest)
    assert post(client, "/api/me").json() == {"name": "Pest"}


def test_a_banned_account_is_told_so_only_with_its_password(client, admin_client, ada):
    act(admin_client, "ban", ada)

    for password in ("wrong", PASSWORD):
        page = client.post("/account/sign-in", {"username": "ada", "password": password})
        assert ("banned" in page.text) == (password == PASSWORD)
