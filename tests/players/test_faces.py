import re

import pytest
from django.conf import settings

from games.players.faces import BOTS, FACES, NOBODY
from games.players.models import Player
from games.players.names import is_made_up
from games.puzzles.pictures import TINTS
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import downloaded, post

pytestmark = pytest.mark.django_db


def players_in_a_new_game(client, **fields):
    return post(client, "/api/games", **fields).json()["players"]


def test_a_guests_made_up_name_is_that_of_their_face(client):
    [guest] = players_in_a_new_game(client)

    assert is_made_up(guest["name"])
    assert guest["name"].lower().endswith(guest["face"])


def test_a_face_and_a_name_change_apart_and_an_open_game_shows_them(client):
    game = post(client, "/api/games", name="Ada").json()
    post(client, "/api/me", face="frog")
    post(client, "/api/me", name="Bo")

    state = client.get(f"/api/games/{game['id']}").json()

    assert (state["players"][0]["name"], state["players"][0]["face"]) == ("Bo", "frog")
    assert downloaded(client)["player"]["face"] == "frog"


def test_a_bot_has_a_name_and_a_face_that_no_person_can_take(client):
    _, bot = players_in_a_new_game(client, mode="duel", bot="medium")

    assert (bot["name"], bot["face"]) == ("Rusty", "fox")
    assert post(client, "/api/me", face="fox").json()["code"] == "bad_request"


def test_a_new_account_keeps_the_guests_face(client):
    post(client, "/api/me", face="swan")
    passwords = dict.fromkeys(["password1", "password2"], PASSWORD)

    client.post("/account/sign-up", {"username": "ada", **passwords})

    assert Player.objects.get().face == "swan"


def test_the_pictures_that_are_shipped_are_those_that_are_used():
    art = settings.ASSETS_DIR / "static/site/art"
    shipped = {file.stem for file in art.glob("*.svg")}
    folders = {"templates": "*.html", "static": "*.js", "games/wording": "*.py"}
    files = (f for name, kind in folders.items() for f in (art.parents[2] / name).rglob(kind))
    source = "".join(file.read_text() for file in files)
    listed = {*FACES, *TINTS, NOBODY, *(bot.face for bot in BOTS.values())}
    named = {*re.findall(r'(?:{% art |medal: |picture=)"([\w-]+)"', source)}

    assert listed | named <= shipped
    assert [
        name for name in shipped - listed if not re.search(f'"{name}"|/{name}.svg', source)
    ] == []
