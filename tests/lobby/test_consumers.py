"""The quick-match consumer, through the site's ASGI router and with no server."""

import pytest

from games.lobby import matchmaker
from games.lobby.models import Ticket
from games.realtime.database import in_database
from tests.support.communicators import closing_code, eventually
from tests.support.stored_games import guest

pytestmark = pytest.mark.asyncio


async def test_two_who_wait_are_sent_one_game_and_a_third_waits_on(connect):
    sockets = [await connect("/ws/match?mode=race", await in_database(guest)) for _ in range(3)]
    await eventually(lambda: len(matchmaker.waiting) == 3)
    await matchmaker.match_players()
    told = [await each.receive_json_from() for each in sockets if not await each.receive_nothing()]
    assert told == [{"type": "matched", "game": told[0]["game"]}] * 2


async def test_a_ticket_lasts_as_long_as_its_socket(connect):
    socket = await connect("/ws/match", await in_database(guest))
    await socket.send_json_to({"type": "ping"})
    assert await socket.receive_json_from() == {"type": "pong"}
    assert (await in_database(Ticket.objects.get)).mode == "duel"
    await socket.disconnect()
    assert (await in_database(Ticket.objects.count), matchmaker.waiting) == (0, {})


async def test_a_socket_that_cannot_wait_is_closed_with_the_reason(connect):
    assert await closing_code(await connect("/ws/match?mode=duel")) == 4401
    player = await in_database(guest)
    assert await closing_code(await connect("/ws/match?mode=solo", player)) == 4400
