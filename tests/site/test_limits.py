"""Limits."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.test import Client, RequestFactory
from django.utils import timezone

from games.daily.api import ATTEMPTS
from games.engine.refusals import Refusal
from games.pages.api import SOLVES
from games.play.leases import THIS_PROCESS, renew_lease
from games.players.identity import NEW_GUESTS
from games.realtime import throttling
from games.rooms.api import NEW_ROOMS, NEW_ROUNDS
from games.web.limits import AddressLimit
from solver import Dictionary, UnusableFile
from solver.readers.pairs import read_pairs
from tests.support.classic import begin_game, connected, puzzle
from tests.support.stored_games import post


def flood(socket, commands):
    for number in range(commands):
        socket.send(type="move", id=str(number), after="cat", word="cxt")
    return [socket.reply() for _ in range(commands)]


def test_a_flood_of_commands_is_slowed_on_its_own_socket(own_site):
    game, ada, bo = begin_game(own_site)
    with connected(game, ada, ada, bo) as (flooding, calm, other):
        results = flood(flooding, 400)

        assert [result["id"] for result in results] == [str(number) for number in range(400)]
        assert {result["code"] for result in results[:60]} == {"not_a_word"}
        slowed = next(result for result in results if result["code"] == "rate_limited")
        assert "20 commands a second" in slowed["message"]
        calm.play("cat", "cot")
        assert other.until(turn=2)["ladder"] == flooding.until(turn=2)["ladder"]


def test_a_socket_has_60_commands_at_once_and_20_for_each_second_after(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(throttling, "time", clock)
    now = 0
    limit, allowed_at = throttling.CommandLimit(), []

    for now in (0, 1, 2, 100):
        for _ in range(100):
            with suppress(Refusal):
                limit.spend()
                allowed_at.append(now)

    assert Counter(allowed_at) == {0: 60, 1: 20, 2: 20, 100: 60}


def test_the_limits_can_be_switched_off(site):
    assert site.environment["LADDER_RATE_LIMITS"] == "off"
    game, ada, _ = begin_game(site)
    with connected(game, ada) as [socket]:
        assert {result["code"] for result in flood(socket, 120)} == {"not_a_word"}


@pytest.mark.sqlite
def test_a_browser_may_make_120_games_a_minute(client, db):
    def make(**request):
        return client.post("/api/games", puzzle(), "application/json", **request)

    client.get("/join")
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert {make().status_code for _ in range(120)} == {201}
        refused = make()
        assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
        assert "120 new games a minute" in refused.json()["message"]
        assert post(Client(), "/api/games").status_code == 201

        clock.shift(timedelta(seconds=61))
        assert make().status_code == 201


@pytest.mark.sqlite
def test_an_address_may_make_3000_guests_a_minute_and_those_it_has_play_on(client, db):
    def arrive(browser):
        return browser.post("/api/me", {}, "application/json")

    with time_machine.travel(timezone.now(), tick=False):
        first = arrive(client).json()
        for _ in range(2998):
            NEW_GUESTS.spend(RequestFactory().post("/"))
        assert arrive(Client()).status_code == 200
        assert "3000 new players a minute" in arrive(Client()).json()["message"]
        assert arrive(client).json() == first


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("limit", "method", "path", "words"),
    [
        (ATTEMPTS, "POST", "/api/daily/attempt", "3000 daily attempts a minute"),
        (NEW_ROOMS, "POST", "/api/rooms", "600 new rooms a minute"),
        (NEW_ROOMS, "POST", "/api/games/any/challenge", "600 new rooms a minute"),
        (SOLVES, "GET", "/api/solve?start=cat&target=dog", "1200 solves a minute"),
        (SOLVES, "GET", "/solver?start=cat&target=cub", "1200 solves a minute"),
        (SOLVES, "GET", "/challenge/batter/rhythm", "1200 solves a minute"),
    ],
)
def test_attempts_rooms_and_solves_are_limited(client, db, limit, method, path, words):
    with time_machine.travel(timezone.now(), tick=False):
        for _ in range(limit.per_minute):
            limit.spend(RequestFactory().post("/"))
        refused = client.generic(method, path)

    assert (refused.status_code, words in refused.text) == (429, True)


@pytest.mark.sqlite
def test_an_address_may_start_600_rounds_a_minute_and_only_hosts_spend_them(client, db):
    with time_machine.travel(timezone.now(), tick=False):
        rounds = f"/api/rooms/{post(client, '/api/rooms').json()['code']}/rounds"
        for _ in range(599):
            NEW_ROUNDS.spend(RequestFactory().post("/"))

        assert [post(each, rounds).status_code for each in (Client(), client)] == [403, 201]
        assert "600 new rounds a minute" in post(client, rounds).json()["message"]


def test_a_pairs_file_may_be_100_mb(tmp_path):
    with (tmp_path / "pairs.txt").open("wb") as file:
        file.truncate(100_000_001)

    with pytest.raises(UnusableFile, match="the limit is 100 MB"):
        read_pairs(tmp_path / "pairs.txt", Dictionary(), print)


def allowed(limit, address, cookie=""):
    try:
        limit.spend(RequestFactory().post("/", REMOTE_ADDR=address, HTTP_COOKIE=cookie))
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(
    ("first", "second", "told_apart"),
    [
        ("192.0.2.1", "192.0.2.2", True),
        ("192.0.2.1", "::ffff:192.0.2.1", False),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", True),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", False),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", True),
    ],
)
def test_an_ipv6_network_counts_as_one_address(first, second, told_apart):
    limit = AddressLimit("reviews", per_minute=1)

    assert [allowed(limit, first), allowed(limit, second)] == [True, told_apart]


def test_one_browser_cannot_use_up_its_addresss_limit_and_new_cookies_cannot_pass_it(caplog):
    limit = AddressLimit("solves", per_minute=8, per_browser=2)

    def tries(cookie):
        return sum(allowed(limit, "192.0.2.1", f"csrftoken={cookie}") for _ in range(20))

    with time_machine.travel(timezone.now(), tick=False):
        allowed_to = [tries(cookie) for cookie in ("a", "b", "é" * 4000, "d", "e", "")]

    assert allowed_to == [2, 2, 2, 2, 0, 0]
    assert caplog.messages == [
        "A browser at 192.0.2.1 is past the limit on solves",
        "192.0.2.1 is past the limit on solves",
    ]


def test_an_address_past_a_limit_is_logged_once(caplog):
    limit = AddressLimit("reviews", per_minute=1)

    assert [allowed(limit, "192.0.2.1") for _ in range(4)] == [True, False, False, False]

    assert caplog.messages == ["192.0.2.1 is past the limit on reviews"]


def test_while_redis_is_down_a_process_counts_for_itself(settings, tmp_path):
    settings.REDIS_URL = f"unix://{tmp_path}/none"
    limit = AddressLimit("pictures", per_minute=1)

    assert [allowed(limit, "192.0.2.1") for _ in range(2)] == [True, False]


def test_a_crowd_of_other_addresses_does_not_reset_a_count():
    limit = AddressLimit("reviews", per_minute=1)
    assert allowed(limit, "192.0.2.1")

    assert all(allowed(limit, f"2001:db8:{number:x}::1") for number in range(2000))

    assert not allowed(limit, "192.0.2.1")


def test_a_system_clock_that_steps_back_does_not_stretch_the_minute(transactional_db):
    limit = AddressLimit("new games", per_minute=1)
    renew_lease(THIS_PROCESS)
    assert [allowed(limit, "192.0.2.1") for _ in range(2)] == [True, False]

    with time_machine.travel(timezone.now() - timedelta(hours=1)):
        renew_lease(THIS_PROCESS)
        assert allowed(limit, "192.0.2.1")


@pytest.mark.sqlite
def test_downloads_of_ones_data_are_limited(client, db):
    client.get("/")
    client.post("/api/me", {}, "application/json")
    with time_machine.travel(timezone.now(), tick=False):
        statuses = [client.get("/account/data").status_code for _ in range(31)]

    assert statuses == [200] * 30 + [429]
