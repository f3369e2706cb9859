"""A room's code, and the limit on guessing one."""

import pytest

from games.players.models import Player
from games.rooms import codes
from games.rooms.models import Room
from games.rooms.selectors import WRONG_CODES
from games.web.limits import Browser
from tests.rooms.support import Person, refusal


def test_a_code_is_six_characters_none_of_which_looks_like_another():
    made = [codes.new_code() for _ in range(300)]

    assert {len(code) for code in made} == {6}
    assert set("".join(made)).isdisjoint("0O1IL2568AEU")
    assert all(codes.read_code(code) == code for code in made)


def test_a_code_that_is_in_use_is_not_given_again(host, monkeypatch):
    drawn = iter([host.code, "BCDFGH", "PSSSS"])
    monkeypatch.setattr(codes, "get_random_string", lambda *_: next(drawn))

    assert Person("Ada").make().code == "BCDFGH"
    assert host.state()["title"] == "Class 4B"


@pytest.mark.parametrize("typed", ["k7mpq4", "K7M PQ4", " k7-Mp-q4 ", "K7M–PQ4", "Ｋ７ＭＰＱ４"])
def test_case_spaces_and_hyphens_never_matter(host, typed):
    Room.objects.create(code="K7MPQ4", title="Other", host=host.player)
    ada = Person("Ada")

    assert ada.get("/join", code=typed).url == "/rooms/K7MPQ4"
    assert ada.get(f"/api/rooms/{typed}").json()["code"] == "K7MPQ4"
    assert ada.join(typed).code == "K7MPQ4"
    assert ada.get(f"/rooms/{typed}").status_code == 200


@pytest.mark.parametrize(
    "link",
    [
        "https://ladder.example.org/rooms/{}/",
        "https://ladder.example.org/rooms/{}?utm_source=chat&next=/rooms/AAAAAA",
        "https://ladder.example.org/rooms/{}/screen#top",
        "Ada did it in 4: Can you beat that? (ladder.example.org/rooms/{}).",
        "ladder.example.org/join?from=chat&code={}&x=1",
        "{}?authuser=0",
        "/{}/",
    ],
)
def test_a_pasted_link_does_for_a_code(host, client, link):
    assert client.get("/join", {"code": link.format(host.code)}).url == f"/rooms/{host.code}"


@pytest.mark.parametrize("ending", ["?fbclid=a", "/?fbclid=a", "&fbclid=a", "%3Ffbclid=a"])
def test_a_rooms_link_opens_with_a_query(host, client, ending):
    assert "Class 4B" in client.get(f"/rooms/{host.code}{ending}", follow=True).text


@pytest.mark.parametrize("ending", ["/", ".", ")."])
def test_a_rooms_link_survives_what_a_chat_adds(host, client, ending):
    assert "Class 4B" in client.get(f"/rooms/{host.code}{ending}", follow=True).text


@pytest.mark.parametrize("typed", ["AAAAAA", "AAAAA", "AAAAAAA", "AAA%00AA", "ÉÉÉÉÉÉ", "-"])
def test_an_unknown_code_is_not_found(db, typed):
    ada = Person("Ada")

    assert refusal(ada.get(f"/api/rooms/{typed}")) == (404, "not_found")
    assert refusal(ada.post(f"/api/rooms/{typed}/join")) == (404, "not_found")
    page = ada.client.get(f"/join?code={typed}")
    assert (page.status_code, "No room has that code" in page.text) == (404, True)


@pytest.mark.sqlite
def test_a_browser_may_try_60_wrong_codes_a_minute_by_any_route(clock, host, ada):
    guesser, right = Person("Guesser"), f"/api/rooms/{host.code}"
    guesser.get("/join")
    ways = [
        lambda code: guesser.get(f"/api/rooms/{code}"),
        lambda code: guesser.post(f"/api/rooms/{code}/join"),
        lambda code: guesser.post(f"/api/rooms/{code}/end"),
        lambda code: guesser.get("/join", code=code),
        lambda code: guesser.get(f"/rooms/{code}"),
        lambda code: guesser.get(f"/rooms/{code}/qr.svg"),
    ]
    assert {way("aaaaaa").status_code for way in ways * 10} == {404}
    assert guesser.get(right).status_code == 200

    assert "60 wrong codes a minute" in guesser.get("/api/rooms/AAAAAA").json()["message"]
    assert {way(code).status_code for way in ways for code in ("aaaaaa", host.code)} == {429}
    classmate = Person("Bo")
    assert classmate.get(f"/rooms/{host.code}").status_code == 200  # with no cookie yet
    assert classmate.get("/join", code="aaaaaa").status_code == 404
    assert classmate.join(host.code).id
    assert Player.objects.count() == 3  # the guesser is none
    host.start()
    assert ada.begin().get(f"/rooms/{host.code}").status_code == 200

    clock.shift(61)
    assert guesser.join(host.code).id


@pytest.mark.sqlite
def test_an_address_may_try_1200_wrong_codes_whatever_its_cookies(clock, host, ada):
    for number in range(1200):
        WRONG_CODES.spend_from(Browser("127.0.0.1", str(number)))
    stranger, right = Person("Stranger"), f"/api/rooms/{host.code}"

    assert "1200 wrong codes a minute" in stranger.get("/api/rooms/AAAAAA").json()["message"]
    assert [each.get(right).status_code for each in (stranger, ada, host)] == [429, 200, 200]
    assert stranger.client.get(right, REMOTE_ADDR="127.0.0.2").status_code == 200


def test_right_codes_are_not_counted(host, client):
    assert {client.get(f"/api/rooms/{host.code}").status_code for _ in range(62)} == {200}
    assert client.get("/api/rooms/AAAAAA").status_code == 404


def test_a_wrong_link_is_not_tried_again_in_lower_case_but_loses_a_full_stop(host):
    assert host.get("/rooms/AAAAAA").status_code == 404
    assert host.get(f"/rooms/{host.code}.").url == f"/rooms/{host.code}"
