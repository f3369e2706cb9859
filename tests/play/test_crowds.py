"""Who is served first, and what is dropped, when many sockets want something at once."""

import threading
from concurrent.futures import Future

import pytest

from games.engine.commands import Play
from games.engine.rules import advice_for
from games.play import broadcast
from games.play.consumers import GameConsumer
from games.realtime import consumers, throttling
from games.realtime.batches import arrivals
from games.realtime.database import in_database
from games.words import workers
from solver import english
from tests.support.communicators import closing_code, eventually
from tests.support.stored_games import command, open_game
from tests.support.waiting import PATIENCE

pytestmark = pytest.mark.asyncio

MOVE = {"type": "move", "id": "a1", "after": "cold", "word": "cord"}
HINT = {"type": "hint", "id": "h1"}


@pytest.fixture
def open_socket(connect, game):
    async def open_(player=None):
        socket = await connect(f"/ws/games/{game}", player)
        await socket.receive_json_from()
        return socket

    return open_


class HeldOpenings:
    """Keeps sockets from opening until `go` is set, and notes the ladder that each then reads."""

    def __init__(self, monkeypatch):
        self.go, self.reached, self.versions = threading.Event(), False, []
        self._read = broadcast.first_snapshot
        monkeypatch.setattr(broadcast, "first_snapshot", self._read_when_let)

    def _read_when_let(self, game_id, player):
        self.reached = True
        assert self.go.wait(PATIENCE)
        self.versions.append((snapshot := self._read(game_id, player)).version)
        return snapshot


async def test_nothing_is_read_for_sockets_that_left_while_they_queued(connect, game, monkeypatch):
    held = HeldOpenings(monkeypatch)
    first = await connect(f"/ws/games/{game}")
    await eventually(lambda: held.reached)
    for _ in range(20):
        await (await connect(f"/ws/games/{game}")).disconnect()
    last = await connect(f"/ws/games/{game}")

    held.go.set()

    assert [(await each.receive_json_from())["type"] for each in (first, last)] == ["state"] * 2
    assert len(held.versions) == 2


@pytest.mark.sqlite  # PostgreSQL has other threads for moves
async def test_a_move_goes_ahead_of_sockets_that_wait_to_open(
    connect, open_socket, game, ada, monkeypatch
):
    mover, held = await open_socket(ada), HeldOpenings(monkeypatch)
    crowd = [await connect(f"/ws/games/{game}") for _ in range(20)]
    await mover.send_json_to(MOVE)
    assert await mover.receive_nothing()

    held.go.set()

    for socket in crowd[1:]:
        assert (await socket.receive_json_from())["ladder"] == ["cold", "cord"]


async def test_a_waiting_socket_is_told_so_and_its_ping_is_answered(connect, game, monkeypatch):
    monkeypatch.setattr("games.play.commands._COMMAND_WAITS_SECONDS", 0)
    held = HeldOpenings(monkeypatch)
    socket = await connect(f"/ws/games/{game}")

    await socket.send_json_to({"type": "ping"})
    assert await socket.receive_json_from() == {"type": "pong"}
    await socket.send_json_to(MOVE)
    assert (await socket.receive_json_from())["code"] == "unavailable"

    held.go.set()
    assert (await socket.receive_json_from())["ladder"] == ["cold"]


async def test_past_a_full_queue_a_socket_is_told_to_come_back(connect, game, monkeypatch):
    monkeypatch.setattr(consumers, "MOST_ARRIVALS_WAITING", 2)
    held = HeldOpenings(monkeypatch)
    queued = [await connect(f"/ws/games/{game}")]
    await eventually(lambda: held.reached)
    queued += [await connect(f"/ws/games/{game}") for _ in range(2)]
    await eventually(lambda: len(arrivals) == 2)

    assert await closing_code(await connect(f"/ws/games/{game}")) == 4429

    held.go.set()
    assert [(await each.receive_json_from())["type"] for each in queued] == ["state"] * 3


async def test_an_address_has_room_for_another_socket_once_one_closes(
    connect, open_socket, monkeypatch
):
    monkeypatch.setattr(throttling, "SOCKETS_AN_ADDRESS", 2)
    one, _ = await open_socket(), await open_socket()

    refused = await connect("/ws/lobby")
    assert "is 2 sockets from one address" in (await refused.receive_json_from())["message"]
    assert await closing_code(refused) == 4429
    for socket in (refused, one):
        await socket.disconnect()

    assert (await (await connect("/ws/lobby")).receive_json_from())["type"] == "lobby"


async def test_a_player_is_sent_a_move_before_any_watcher(open_socket, game, ada, monkeypatch):
    sockets = [await open_socket(ada if number == 15 else None) for number in range(30)]
    send, seats = GameConsumer.send, []

    async def note_and_send(self, text):
        seats.append(self.seat)
        await send(self, text)

    monkeypatch.setattr(GameConsumer, "send", note_and_send)
    await in_database(command, game, 1, Play("cord", "cold"))

    for socket in sockets:
        assert (await socket.receive_json_from())["ladder"] == ["cold", "cord"]
    assert seats == [1, *[None] * 29]


async def test_a_game_is_not_locked_while_its_hint_is_searched_for(open_socket, ada, monkeypatch):
    answer, asked = Future(), []
    monkeypatch.setattr(
        workers.for_play, "ask", lambda *call, language: asked.append(call) or answer
    )
    asking, other_tab = await open_socket(ada), await open_socket(ada)
    await asking.send_json_to(HINT | {"after": "cold"})
    await eventually(lambda: asked)

    await other_tab.send_json_to(MOVE)
    assert (await other_tab.receive_json_from())["ok"]
    answer.set_result(advice_for(*asked[0][1:], english()))

    assert (await asking.receive_json_from())["code"] == "not_your_turn"
    assert (await asking.receive_json_from())["players"][0]["hints_used"] == 0


async def test_pings_are_answered_while_a_hint_is_slow(open_socket, ada, monkeypatch):
    answer, asked = Future(), []
    monkeypatch.setattr("games.play.commands._HINT_WAITS_SECONDS", 0)
    monkeypatch.setattr(
        workers.for_play, "ask", lambda *call, language: asked.append(call) or answer
    )
    socket = await open_socket(ada)

    for message in (HINT, {"type": "ping"}, HINT | {"id": "h2"}):
        await socket.send_json_to(message)
    assert await socket.receive_json_from() == {"type": "pong"}
    assert (await socket.receive_json_from())["code"] == "unavailable"
    answer.set_result(advice_for(*asked[0][1:], english()))

    result = await socket.receive_json_from()
    assert (result["id"], result["ok"], result["hint"]["word"]) == ("h1", True, None)


async def test_a_hint_that_fails_is_refused_and_play_goes_on(open_socket, ada, monkeypatch):
    (answer := Future()).set_exception(OSError("The dictionary has gone."))
    monkeypatch.setattr(workers.for_play, "ask", lambda *_, language: answer)
    socket = await open_socket(ada)

    for message in (HINT, MOVE):
        await socket.send_json_to(message)

    assert (await socket.receive_json_from())["code"] == "not_allowed"
    assert (await socket.receive_json_from())["ok"]


async def test_players_at_the_same_place_share_one_search(connect, ada, monkeypatch):
    pool = workers.Workers(count=1, most_waiting=8, remembered=8)
    monkeypatch.setattr(workers, "for_play", pool)
    hints = []
    for _ in range(2):
        game = await in_database(lambda: open_game("solo", players={1: ada}))
        socket = await connect(f"/ws/games/{game}", ada)
        for number in range(2):
            await socket.receive_json_from()
            await socket.send_json_to(HINT | {"id": f"h{number}"})
            hints.append((await socket.receive_json_from())["hint"]["word"])

    assert hints == [None, "cord"] * 2
    assert len(pool._answers) == 1
