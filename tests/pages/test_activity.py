"""The lobby, quick match and the leaderboard step back until someone is there."""

from uuid import uuid4

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.lobby.models import Ticket
from games.players.models import Player
from games.ratings.models import Rating
from tests.support.stored_games import guest, open_game, post

pytestmark = pytest.mark.django_db

LOBBY, LEADERBOARD = 'href="/lobby"', 'href="/leaderboard"'


def home(client):
    cache.clear()
    return client.get("/").text


def test_a_quiet_site_points_to_neither_and_still_has_quick_match(client):
    open_game("duel")
    offers = {"/play": "A friend", "/lobby": "Invite a friend", "/leaderboard": "Invite a friend"}
    cache.clear()
    for path, offer in offers.items():
        page = client.get(path).text
        assert (LOBBY in page, LEADERBOARD in page, "Nobody" in page) == (False, False, False)
        assert 'href="/match/duel"' in page
        assert offer in page


@pytest.mark.parametrize("seats", [[1], [1, 2]])
def test_a_public_game_brings_the_lobby_forward(client, seats):
    open_game("duel", players={seat: guest() for seat in seats}, public=True)
    assert LOBBY in home(client)
    assert "Quick match</h2>" in client.get("/play").text
    assert ("Someone has opened a game" in home(client)) == (len(seats) == 1)


def test_a_rating_brings_the_leaderboard_forward_with_that_mode_alone(client):
    Rating.objects.create(player=Player.objects.create(username="ada"), mode="race")
    assert LEADERBOARD in home(client)
    assert [mode.key for mode, _ in client.get("/leaderboard").context["boards"]] == ["race"]
    Player.objects.update(is_active=False)
    assert LEADERBOARD not in home(client)


def test_someone_who_waits_is_shown_to_everyone_else(client, time_machine):
    post(client, "/api/me")
    time_machine.move_to(timezone.now(), tick=False)
    standing = {"rating": 1500, "provisional": True}
    Ticket.objects.create(pk=uuid4(), player=Player.objects.get(), mode="race", **standing)
    assert "Someone is waiting for a Race" in home(Client())
    assert "Someone is waiting" not in home(client)
    time_machine.shift(60)
    assert "Someone is waiting" not in home(Client())


def test_pages_ask_who_is_there_once_in_a_while(client, time_machine):
    def times_asked(*paths):
        with CaptureQueriesContext(connection) as queries:
            for path in paths:
                client.get(path)
        return sum("lobby_ticket" in query["sql"] for query in queries)

    time_machine.move_to(timezone.now(), tick=False)
    assert times_asked("/daily", "/about", "/match/duel", "/") == 1
    time_machine.shift(3)
    assert times_asked("/api/daily") == 0
    assert times_asked("/") == 1
