"""The lobby's socket, through the site's ASGI router and with no server."""

import asyncio

import pytest

from games.engine.commands import Resign
from games.lobby import broadcast
from games.play import presence
from games.play.models import Game, Seat
from games.play.services import join_game
from games.players.identity import set_name_and_face
from games.players.moderation import ban
from games.realtime.database import in_database
from games.realtime.fanout import fanout
from tests.support.communicators import eventually
from tests.support.stored_games import command, guest, open_game, play

pytestmark = pytest.mark.asyncio


@pytest.fixture(autouse=True)
def _only_what_is_announced(monkeypatch):
    monkeypatch.setattr(broadcast, "PAUSE_SECONDS", 0)


@pytest.fixture
def readings(monkeypatch):
    """One entry for each time that the lists are read."""
    made, read = [], broadcast.listing
    monkeypatch.setattr(broadcast, "listing", lambda words: made.append(None) or read(words))
    return made


async def shown(socket):
    message = await socket.receive_json_from()
    assert message["type"] == "lobby"
    return message["html"].strip()


async def viewer(connect):
    socket = await connect("/ws/lobby")
    assert await shown(socket) == ""
    return socket


def invite(maker=None):
    return open_game("duel", players={1: maker or guest()}, public=True)


async def test_a_public_game_is_followed_from_its_invitation_to_its_end(connect):
    socket, ada = await viewer(connect), await in_database(guest)
    game = await in_database(invite, ada)
    assert "Open games" in await shown(socket)
    await in_database(set_name_and_face, ada, "<Ada>")
    assert "&lt;Ada&gt;" in await shown(socket)
    await in_database(join_game, game, await in_database(guest))
    assert "Under way" in await shown(socket)
    await in_database(command, game, 1, Resign())
    assert await shown(socket) == ""


async def test_a_game_goes_when_its_maker_leaves_or_a_player_is_banned(connect):
    def leave(game):
        Seat.objects.filter(game=game).update(left_at="2020-01-01T00:00Z")
        presence.show(game, 1)

    socket, pest = await viewer(connect), await in_database(guest)
    game = await in_database(invite)
    assert game in await shown(socket)
    await in_database(leave, game)
    assert await shown(socket) == ""
    game = await in_database(lambda: open_game("duel", players={1: pest, 2: guest()}, public=True))
    assert game in await shown(socket)
    await in_database(ban, pest)
    assert await shown(socket) == ""


async def test_someone_is_shown_for_as_long_as_they_wait_for_a_quick_match(connect):
    socket = await viewer(connect)
    seeker = await connect("/ws/match?mode=race", await in_database(guest))
    assert "waiting for a Race" in await shown(socket)
    await seeker.disconnect()
    assert await shown(socket) == ""


async def test_moves_and_private_games_cost_the_lobby_nothing(connect, readings):
    game = await in_database(lambda: open_game("duel", public=True))
    socket = await connect("/ws/lobby")
    await shown(socket)
    await in_database(play, game, "cord", "card")
    await in_database(lambda: command(open_game("duel"), 1, Resign()))
    assert await socket.receive_nothing()
    assert len(readings) == 1


async def test_a_burst_of_changes_is_read_once_for_all_viewers(connect, readings, monkeypatch):
    monkeypatch.setattr(broadcast, "PAUSE_SECONDS", 0.3)
    sockets = [await viewer(connect) for _ in range(5)]
    games = await in_database(lambda: [invite() for _ in range(5)])
    for socket in sockets:
        html = await shown(socket)
        assert all(game in html for game in games)
    assert len(readings) == 2


async def test_another_process_is_heard(layer, connect):
    game = await in_database(open_game, "duel")
    socket = await viewer(connect)
    await in_database(lambda: Game.objects.update(public=True))
    event = {"type": "feed.changed"}
    message = {"type": "fanout", "sender": "another", "group": broadcast.GROUP, "event": event}
    await layer.group_send(broadcast.GROUP, message)
    assert game in await shown(socket)


async def test_a_change_that_nobody_announced_is_caught_up(connect):
    game = await in_database(open_game, "duel")
    socket = await viewer(connect)
    await broadcast.LobbyFeed.catch_up()
    assert await socket.receive_nothing()
    await in_database(lambda: Game.objects.update(public=True))
    await broadcast.LobbyFeed.catch_up()
    assert game in await shown(socket)


async def test_the_work_stops_with_the_last_viewer(connect, readings):
    await (await viewer(connect)).disconnect()
    await eventually(lambda: not fanout.members(broadcast.GROUP))
    game = await in_database(invite)
    readings.clear()
    await broadcast.LobbyFeed.catch_up()
    await asyncio.sleep(0.1)
    assert readings == []
    assert game in await shown(await connect("/ws/lobby"))
