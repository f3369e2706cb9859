"""Links as they arrive from chats and keyboards, and those that the menu offers."""

import re
from html import unescape

import pytest
from django.core.cache import cache

from games.players.models import Player
from games.ratings.models import Rating
from tests.support.stored_games import open_game

pytestmark = pytest.mark.django_db

PAGES = [
    *("/practice", "/solver", "/about", "/privacy", "/lobby", "/leaderboard", "/match/duel"),
    *("/daily", "/daily/archive", "/challenge/cat/dog", "/account/sign-in", "/account/sign-up"),
]


def arrival(client, link):
    response = client.get(link, follow=True)
    assert response.status_code == 200
    return response.redirect_chain[-1][0]


@pytest.mark.parametrize("ending", ["/", ".", ",", "!", ").", "/.", "%20", "…", "”", ">", "_", "*"])
def test_a_games_link_survives_what_a_chat_adds(client, ending):
    link = f"/games/{open_game('duel')}"
    assert arrival(client, link + ending) == link


@pytest.mark.parametrize("ending", ["", "/", "."])
def test_a_games_link_survives_capitals(client, ending):
    game = open_game("duel")
    assert arrival(client, f"/games/{game.upper()}{ending}") == f"/games/{game}"
    assert arrival(client, f"/GAMES/{game.upper()}{ending}") == f"/games/{game}"


def test_every_page_takes_a_slash_or_a_full_stop_and_keeps_its_query(client):
    for page in PAGES:
        for ending in "/.":
            assert client.get(f"{page}{ending}?a=%C3%A9&b").url == f"{page}?a=%C3%A9&b"
    assert arrival(client, "/).") == "/"


def test_a_username_keeps_its_own_full_stop(client):
    for username in ("ada", "ada."):
        Player.objects.create_user(username)
    assert client.get("/players/ada.").context["owner"].username == "ada."
    assert arrival(client, "/players/ada./") == "/players/ada."


@pytest.mark.parametrize(
    "link",
    ["/nowhere/", "/games/", "/%2Fexample.org/", "/api/daily/", "/static/site/site.css/"],
)
def test_what_cannot_be_mended_or_is_no_page_is_not_redirected(client, link):
    assert client.get(link).status_code == 404


def test_a_missing_game_ends_at_the_404_page_and_a_form_is_never_redirected(client):
    assert client.get("/games/CUTSHORT./", follow=True).status_code == 404
    assert client.post("/account/sign-in/").status_code == 404


def link_named(response, name):
    return unescape(re.search(f'<a href="([^"]*)">{name}</a>', response.text)[1])


@pytest.mark.parametrize("page", ["/solver?start=cat&target=dog", "/daily/archive?month=2020-01"])
def test_signing_in_leads_back_to_the_page_with_its_query(client, page):
    Player.objects.create_user("ada", password="correct horse")
    form = link_named(client.get(page), "Sign in")
    assert client.post(form, {"username": "ada", "password": "correct horse"}).url == page


def test_signing_up_leads_back_to_the_page_with_its_query(client):
    page = "/practice?start=cat&target=dog"
    sign_in = link_named(client.get(page), "Sign in")
    sign_up = link_named(client.get(sign_in), "Create an account")
    assert "next=" in link_named(client.get(sign_up), "Sign in")
    fields = {"username": "ada", "password1": "correct horse", "password2": "correct horse"}
    assert client.post(sign_up, fields).url == page


def test_the_footer_has_the_leaderboard_once_someone_is_on_it(client):
    assert 'href="/leaderboard"' not in client.get("/about").text
    Rating.objects.create(player=Player.objects.create_user("ada"), mode="duel", games=1)
    cache.clear()
    assert link_named(client.get("/about"), "Leaderboard") == "/leaderboard"
