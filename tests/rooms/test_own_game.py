"""A member's game, played over their room's socket."""

from itertools import pairwise

import pytest

from games.play.broadcast import GameFeed
from games.play.models import Game
from games.realtime.database import in_database
from games.rooms.models import RoundResult

pytestmark = [pytest.mark.asyncio, pytest.mark.django_db(transaction=True)]


class Line:
    def __init__(self, socket):
        self.socket = socket

    async def next(self, kind):
        while (message := await self.socket.receive_json_from())["type"] != kind:
            pass
        return message

    async def ask(self, kind, id, round=1, **fields):
        await self.socket.send_json_to({"type": kind, "id": id, "round": round, **fields})
        return await self.next("result")


@pytest.fixture
def line_of(connect, host):
    async def open_(person):
        line = Line(
            await connect(f"/ws/rooms/{host.code}", await in_database(lambda: person.player))
        )
        await line.next("room")
        return line

    return open_


async def test_a_first_move_stores_the_game_that_the_other_routes_know(line_of, host, ada):
    await in_database(host.start)
    line = await line_of(ada)
    assert not await in_database(Game.objects.exists)

    assert (await line.ask("move", "a", after="cat", word="cot"))["ok"]
    state = await line.next("state")
    assert (await line.ask("move", "a", after="cat", word="cot"))["ok"]
    assert (state["ladder"], state["id"]) == (["cat", "cot"], (await in_database(ada.begin)).game)

    await in_database(ada.play, "dot")
    assert (await line.next("state"))["ladder"] == ["cat", "cot", "dot"]
    await line.socket.disconnect()
    assert GameFeed.by_key == {}


async def test_time_is_counted_from_when_the_board_was_shown(line_of, clock, host, ada):
    await in_database(host.start)
    clock.shift(7)
    line = await line_of(ada)
    clock.shift(40)

    for after, word in pairwise(["cat", "cot", "dot", "dog"]):
        assert (await line.ask("move", word, after=after, word=word))["ok"]

    assert (await in_database(RoundResult.objects.get)).seconds == 40


async def test_a_wrong_first_word_is_a_wrong_try_and_a_hint_is_given(line_of, host, ada):
    await in_database(host.start)
    line = await line_of(ada)

    assert (await line.ask("move", "a", after="cat", word="cxt"))["code"] == "not_a_word"
    assert (await in_database(RoundResult.objects.get)).wrong_words == ["cxt"]
    assert (await line.ask("hint", "b"))["hint"]["kind"] == "change"


async def test_a_command_goes_to_its_own_round_and_never_to_a_later_one(line_of, host, ada, bo):
    await in_database(host.start)
    moved, idle = await line_of(ada), await line_of(bo)
    await moved.ask("move", "a", after="cat", word="cot")
    await in_database(host.start)

    assert (await moved.ask("move", "a", after="cat", word="cot"))["ok"]
    assert (await moved.ask("move", "b", after="cot", word="dot"))["code"] == "not_playing"
    for round_ in (1, 3):
        assert (await idle.ask("move", "a", round_, after="cat", word="cot"))[
            "code"
        ] == "not_playing"
    assert await in_database(Game.objects.count) == 1

    assert (await moved.ask("look", "c", round=2))["ok"]
    assert (await moved.next("state"))["ladder"] == ["cat"]


async def test_a_host_who_does_not_play_and_a_bad_round_are_refused(line_of, host, ada):
    await in_database(host.start)

    assert (await (await line_of(host)).ask("look", "a"))["code"] == "forbidden"
    assert (await (await line_of(ada)).ask("look", "a", round="1"))["code"] == "bad_request"
