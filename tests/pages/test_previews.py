"""What a chat is given for a link."""

import datetime as dt
import html
import io
import re
import subprocess
import sys

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from PIL import Image, ImageChops

from games.engine.commands import Resign
from games.pages.previews import views
from games.pages.previews.drawing import draw
from games.pages.previews.pictures import Picture
from games.puzzles.models import Puzzle
from games.web.limits import AddressLimit
from tests.rooms.support import ONE_OVER, Person
from tests.support.stored_games import command, guest, open_game, post

pytestmark = pytest.mark.django_db


def tags_in(page):
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(content) for name, content in found}


def picture_in(page):
    return Picture.from_token(re.search(r"/previews/(.+)\.png", tags_in(page)["image"])[1])


def picture_at(path):
    """Fetches the page and its image as a chat does: with no cookie, and changing nothing."""
    with CaptureQueriesContext(connection) as queries:
        page = Client().get(path)
    assert [each for each in queries if not each["sql"].startswith("SELECT")] == []
    tags = tags_in(page)
    assert tags["title"]
    assert tags["image"].startswith("http://testserver/")

    with CaptureQueriesContext(connection) as queries:
        answer = Client().get(tags["image"])
    image = Image.open(io.BytesIO(answer.content))
    assert (answer["Content-Type"], image.format, image.size) == ("image/png", "PNG", (1200, 630))
    assert (len(queries), answer.cookies, answer["Vary"]) == (0, {}, "Accept-Encoding")
    assert answer["Cache-Control"] == "public, max-age=604800"
    return picture_in(page)


def drawn(start="cold", target="warm", site_name="Rungs"):
    return Image.open(io.BytesIO(draw(Picture("Duel", start, target), site_name))).convert("RGB")


def test_an_invitation_a_finished_race_a_challenge_and_a_pack_show_their_words():
    invitation, over = open_game("duel", players={1: guest()}), open_game("race")
    command(over, 1, Resign())

    assert picture_at(f"/games/{invitation}") == Picture("Duel · par 4", "cold", "warm", "friend")
    assert picture_at(f"/games/{over}") == Picture("Race · par 4", "cold", "warm", "friend")
    assert picture_at("/challenge/cat/DOG") == Picture(
        "Can you do it in 3 steps?",
        "cat",
        "dog",
        "practice",
    )
    first = Client().get("/packs/kitchen").context["pack"].puzzles[0].entry
    assert picture_at("/packs/kitchen")[1:] == (first.start, first.target, "bot", "en", False)


def test_waiting_races_share_one_picture_even_for_their_maker(client):
    races = [
        post(client, "/api/games", mode="race", start=start, target=target).json()["id"]
        for start, target in [("cold", "warm"), ("cat", "dog")]
    ]

    pictures = {picture_at(f"/games/{race}") for race in races}
    pictures |= {picture_in(client.get(f"/games/{race}")) for race in races}

    assert [picture[1:] for picture in pictures] == [("????", "????", "friend", "en", False)]


def test_a_challenge_room_shows_its_two_words_and_leaves_the_name_to_the_title():
    ada = Person('<b>"Zoë"</b> 🎲').practise().play(*ONE_OVER).challenge()

    assert picture_at(f"/rooms/{ada.code}") == Picture(
        "A challenge · par 3", "cat", "dog", "friend"
    )
    assert tags_in(Client().get(f"/rooms/{ada.code}"))["title"] == '<b>"Zoë"</b> 🎲 did it in 4'


def test_a_rounds_words_and_a_rooms_title_are_in_no_picture(client):
    code = post(client, "/api/rooms", title="Any words at all").json()["code"]
    post(client, f"/api/rooms/{code}/rounds", start="lead", target="gold")
    climb = post(client, f"/api/rooms/{code}/play").json()["id"]
    command(climb, 1, Resign())

    assert picture_at(f"/rooms/{code}") == Picture(f"Join room {code}", "", "", "class")
    for path in (f"/rooms/{code}", f"/rooms/{code}/screen", f"/games/{climb}"):
        assert picture_in(client.get(path))[1:3] == ("", ""), path


def test_each_daily_has_a_picture_of_its_own_and_not_before_its_day(client, time_machine):
    time_machine.move_to("2027-03-10 23:59Z", tick=False)
    Puzzle(start="fire", target="wood", date=dt.date(2027, 3, 10)).save()
    Puzzle(start="lead", target="gold", date=dt.date(2027, 3, 11)).save()
    first = picture_at("/daily")
    assert first == Picture("Daily 1 · 10 March 2027 · par 4", "fire", "wood", "daily")
    assert picture_at("/daily/2027-03-11").start == ""
    png = client.get(first.path).content

    time_machine.shift(dt.timedelta(minutes=2))

    assert picture_at("/daily") == Picture(
        "Daily 2 · 11 March 2027 · par 3", "lead", "gold", "daily"
    )
    assert picture_at("/daily/2027-03-10") == first
    assert client.get(first.path).content == png


@pytest.mark.parametrize("path", ["/about", "/join", "/solver?start=cat&target=dog"])
def test_any_other_page_has_the_example(path):
    assert picture_at(path)[1:3] == ("", "")


def test_the_pictures_link_is_on_the_public_address(client, settings):
    settings.LADDER_PUBLIC_URL = "http://ladder.example.org"

    assert tags_in(client.get("/about"))["image"].startswith("http://ladder.example.org/previews/")


def test_only_what_a_page_has_offered_is_drawn(client):
    signature = Picture("Duel", "cat", "dog").path.partition(":")[2]
    other_words = Picture("Any words at all").path.partition(":")[0]

    for path in (f"{other_words}:{signature}", f"{other_words}.png", "/previews/é:%00.png"):
        assert client.get(path, follow=True).status_code == 404, path


def test_one_address_cannot_keep_the_site_drawing(client, monkeypatch):
    monkeypatch.setattr(views, "PICTURES", AddressLimit("pictures", per_minute=2))
    path = Picture("Duel", "cat", "dog").path

    answers = [client.get(path) for _ in range(3)]

    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "public" not in answers[-1].get("Cache-Control", "")
    assert client.get(path, REMOTE_ADDR="127.0.0.2").status_code == 200


@pytest.mark.parametrize("letters", [1, 8, 64])
def test_the_longest_words_and_names_stay_clear_of_the_edges(letters):
    image = drawn("w" * letters, "m" * letters, site_name="W" * 40)
    paper = Image.new("RGB", image.size, image.getpixel((0, 0)))

    left, top, right, bottom = ImageChops.difference(image, paper).getbbox()

    assert min(left, top, image.width - right, image.height - bottom) >= 20


def test_latin_greek_and_cyrillic_letters_each_have_a_shape():
    letters = "?azéßłğжїλώ"

    assert len({drawn(letter, "a").tobytes() for letter in letters}) == len(letters)


def test_what_no_font_has_is_not_drawn_as_a_box():
    assert drawn("日本", "中国") == drawn("??", "??")
    assert drawn(site_name="Rungs🎲") == drawn(site_name="Rungs")


@pytest.mark.slow
def test_the_site_starts_without_pillow():
    code = (
        "import sys, ladder_site.asgi, ladder_site.urls, games.pages.templatetags.previews;"
        "print('PIL' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
