"""The privacy page, and what it promises."""

import pytest
from django.apps import apps
from django.core import serializers
from django.test import Client

from games.engine.commands import AskHint
from games.players.models import Player
from games.players.moderation import ban
from games.players.names import DELETED_NAME
from games.realtime.models import Revocation
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import command, downloaded, guest, open_game, post, state

pytestmark = pytest.mark.django_db

DOWNLOAD = 'href="/account/data"'
DELETE, DELETE_GUEST = 'href="/account/delete"', 'href="/account/delete-guest"'


def everything_stored():
    return "".join(serializers.serialize("json", each.objects.all()) for each in apps.get_models())


def test_every_table_that_refers_to_a_player_is_accounted_for():
    """A new one needs a line on the privacy page, and a place in the download and the deletion."""
    links = [each for each in Player._meta.get_fields(include_hidden=True) if each.one_to_many]

    assert {link.related_model._meta.label for link in links} == {
        "admin.LogEntry",
        "curation.Suggestion_players",
        "daily.Attempt",
        "practice.PracticeGame",
        "lobby.Ticket",
        "notifications.Subscription",
        "play.Seat",
        "players.Player_groups",
        "players.Player_user_permissions",
        "puzzles.Pack",
        "ratings.Rating",
        "rooms.Member",
        "rooms.Room",
    }


def test_the_page_names_each_cookie_and_reading_it_makes_no_player(client):
    assert 'href="/privacy"' in client.get("/").text
    assert "No player is stored" in client.get("/privacy").text
    assert (list(client.cookies), Player.objects.count()) == (["csrftoken"], 0)
    post(client, "/api/me")
    client.post("/account/delete-guest")

    page = client.get("/privacy").text

    assert len(client.cookies) == 3
    assert all(f"<code>{name}</code>" in page for name in client.cookies)


def test_a_guest_downloads_and_deletes_their_data(client):
    invitation = post(client, "/api/games", name="<Zelda>").json()["id"]
    zelda, old_cookie = Player.objects.get(), Client()
    old_cookie.cookies["sessionid"] = client.cookies["sessionid"].value
    running = open_game("duel", players={1: zelda, 2: guest("Bo")})
    page = client.get("/privacy").text
    assert (DOWNLOAD in page, DELETE_GUEST in page, "&lt;Zelda&gt;" in page) == (True, True, True)
    assert "&lt;Zelda&gt;" in client.get("/account/delete-guest").text
    data = downloaded(client)
    assert (data["player"]["name"], len(data["games"])) == ("<Zelda>", 2)

    assert "Your data is deleted" in client.post("/account/delete-guest", follow=True).text

    assert "Zelda" not in everything_stored()
    assert state(running)["outcome"] == {"winner": 2, "reason": "resigned"}
    assert state(invitation)["outcome"]["reason"] == "cancelled"
    assert Revocation.objects.filter(player_id=zelda.pk).exists()
    assert old_cookie.get("/account/data").status_code == 302
    assert old_cookie.post("/account/delete-guest").url == "/privacy"
    assert post(client, "/api/me", name="Anew").status_code == 200


def test_deleting_resigns_one_player_games_too(client):
    games = [
        post(client, "/api/games", mode="solo", start="cold", target="warm", name="Zelda"),
        post(client, "/api/games", mode="clued"),
        post(client, "/api/daily/attempt"),
        post(client, "/api/practice"),
    ]

    client.post("/account/delete-guest")

    for game in games:
        ended = state(game.json()["id"])
        assert ended["outcome"] == {"winner": None, "reason": "resigned"}
        assert ended["players"][0]["name"] == DELETED_NAME


def test_no_other_site_can_delete_a_guest():
    client = Client(enforce_csrf_checks=True)
    session = client.session
    session["guest"] = guest().pk
    session.save()

    assert client.post("/account/delete-guest").status_code == 403
    assert not Player.objects.get().is_deleted


def test_an_account_still_needs_its_password_and_leaves_no_name(as_ada, ada, admin_client):
    Player.objects.filter(pk=ada.pk).update(name="Zelda")
    for action in ("ban", "lift_ban"):
        admin_client.post("/admin/players/player/", {"action": action, "_selected_action": ada.pk})
    assert as_ada.post("/account/delete").status_code == 200
    assert everything_stored().count("Zelda") == 3

    as_ada.post("/account/delete", {"old_password": PASSWORD})

    assert not [each for each in ("Zelda", '"ada"', ada.email) if each in everything_stored()]


def test_deleting_is_no_way_out_of_a_ban(client):
    post(client, "/api/me")
    ban(Player.objects.get())

    page = client.post("/account/delete-guest", follow=True).text

    assert ("so that the ban holds" in page, DELETE in page) == (True, False)
    assert Player.objects.banned().exists()


def test_the_download_has_a_players_own_hints(client):
    post(client, "/api/me")
    game = open_game("race", players={1: Player.objects.get(), 2: guest()})
    for seat in (1, 2):
        command(game, seat, AskHint())

    [entry] = downloaded(client)["games"]

    assert (entry["your_hints"], bool(entry["you_left_at"])) == ([{"after": "cold"}], True)
