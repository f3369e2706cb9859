"""Rate limits."""

from datetime import timedelta

import pytest
import time_machine
from django.test import RequestFactory
from django.utils import timezone

from games.engine.refusals import Refusal
from games.web.limits import AddressLimit
from tests.support.classic import begin_game, connected, puzzle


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


def test_the_limits_can_be_switched_off(site):
    assert site.environment["LADDER_RATE_LIMITS"] == "off"
    game, ada, _ = begin_game(site)
    with connected(game, ada) as [socket]:
        assert {result["code"] for result in flood(socket, 120)} == {"not_a_word"}


def test_an_address_may_make_120_games_a_minute(client, db):
    def make(**request):
        return client.post("/api/games", puzzle(), "application/json", **request)

    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert {make().status_code for _ in range(120)} == {201}
        refused = make()
        assert (refused.status_code, refused.json()["code"]) == (429, "rate_limited")
        assert "120 new games a minute" in refused.json()["message"]
        assert make(REMOTE_ADDR="127.0.0.2").status_code == 201

        clock.shift(timedelta(seconds=61))
        assert make().status_code == 201


@pytest.mark.parametrize(
    ("public_url", "peer", "forwarded", "told_apart"),
    [
        ("https://ladder.example", "127.0.0.1", "192.0.2.{}", True),
        ("https://ladder.example", "172.18.0.2", "made up, 192.0.2.{}", True),
        ("https://ladder.example", "127.0.0.1", "192.0.2.{}, 192.0.2.9", False),
        ("https://ladder.example", "127.0.0.1", "made up {}", False),
        ("https://ladder.example", "100.0.0.1", "192.0.2.{}", False),
        ("", "127.0.0.1", "192.0.2.{}", False),
    ],
)
def test_only_the_sites_own_proxy_may_name_the_address(
    settings, public_url, peer, forwarded, told_apart
):
    settings.LADDER_PUBLIC_URL = public_url
    limit = AddressLimit("tries", per_minute=1)

    def allowed(client):
        headers = {"X-Forwarded-For": forwarded.format(client)}
        try:
            limit.spend(RequestFactory().post("/", REMOTE_ADDR=peer, headers=headers))
        except Refusal:
            return False
        return True

    assert [allowed(1), allowed(1), allowed(2)] == [True, False, told_apart]
