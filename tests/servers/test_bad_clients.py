"""One client misbehaves while others play."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise
from select import select

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from ladder_site.server.websocket import FRAME_BURST
from tests.servers.crowd import LADDER, Crowd
from tests.support.classic import begin_game
from tests.support.site import Site
from tests.support.waiting import PATIENCE, wait_until

OFFERED = 16_000_000  # more than the kernel keeps for one connection


@pytest.fixture(params=["on", "off"], ids=["limits on", "limits off"])
def site(request, tmp_path):
    with Site(tmp_path / "site", LADDER_RATE_LIMITS=request.param) as running:
        yield running


def bytes_taken_in(connection, frame):
    """Send without reading, until a second passes in which the server takes nothing."""
    frames, taken = frame.serialize(mask=True) * 1000, 0
    connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    while taken < OFFERED and select([], [connection.socket], [], 1)[1]:
        with suppress(BlockingIOError):
            taken += connection.socket.send(frames[taken % len(frames) :], socket.MSG_DONTWAIT)
    return taken


def test_a_client_that_stops_reading_misses_only_old_states(tmp_path):
    with Site(tmp_path / "site", LADDER_RATE_LIMITS="off") as site, Crowd(site, games=2) as crowd:
        ada = site.visitor()
        game = ada.make_game(mode="solo", start="cold", target="warm")
        with ada.socket(game) as reading:
            for after, word in pairwise(LADDER[:200]):
                reading.play(after, word)
            with ada.socket(game) as stalled:
                for _ in range(500):  # 7 MB of states
                    assert reading.ask("undo", after=LADDER[199])["ok"]
                    reading.play(*LADDER[198:200])
                crowd.plays_on(1)

                latest, states = reading.until(ladder=LADDER[:200]), 1
                while stalled.receive()["version"] < latest["version"]:
                    states += 1
                assert stalled.state == latest
                assert states < 900


def test_a_flood_is_answered_in_order_and_others_play_meanwhile(tmp_path):
    count = 3 * FRAME_BURST
    with Site(tmp_path / "site") as site, Crowd(site) as crowd, ThreadPoolExecutor(2) as threads:
        game, ada, _ = begin_game(site)
        with ada.socket(game) as flooder:
            replies = threads.submit(lambda: [flooder.reply() for _ in range(count)])
            for number in range(count):
                flooder.send(type="move", id=str(number), after="cat", word="xxx")
            crowd.plays_on(3)
            assert not replies.done()

            answered = replies.result(PATIENCE)
            assert [reply["id"] for reply in answered] == [*map(str, range(count))]
            assert {reply["code"] for reply in answered} == {"not_one_letter", "rate_limited"}
            wait_until(lambda: flooder.ask("move", after="cat", word="cot")["ok"])
        crowd.assert_whole()


def test_a_flood_of_frames_that_need_no_answer_is_paced_and_logged_once(own_site):
    game, ada, _ = begin_game(own_site)
    with ada.socket(game) as flooder:
        pong = Frame(Opcode.PONG, b"").serialize(mask=True)
        flooder.connection.socket.sendall(pong * 2 * FRAME_BURST)
        flooder.play("cat", "cot")
    assert own_site.log.read_text().count("Pacing a socket that floods, from 127.0.0.1") == 1


def test_a_flood_that_ignores_the_close_is_paced_too(own_site):
    handshake = ClientProtocol(parse_uri(f"ws://127.0.0.1:{own_site.port}/ws/games/none"))
    request = handshake.connect()
    request.headers["Origin"] = own_site.url
    with socket.create_connection(("127.0.0.1", own_site.port), PATIENCE) as flooder:
        flooder.sendall(request.serialize())
        wait_until(lambda: (4404).to_bytes(2) in flooder.recv(4096))
        flooder.sendall(Frame(Opcode.PONG, b"").serialize(mask=True) * 2 * FRAME_BURST)
        wait_until(lambda: "Pacing a socket that floods" in own_site.log.read_text())


@pytest.mark.parametrize(
    "frame",
    [
        Frame(Opcode.TEXT, json.dumps({"type": "ping"}).encode()),
        Frame(Opcode.TEXT, json.dumps({"type": "undo", "id": "a", "after": "cat"}).encode()),
        Frame(Opcode.BINARY, b""),
    ],
    ids=["pings", "commands", "unreadable"],
)
def test_a_flood_that_reads_nothing_is_not_taken_in(site, frame):
    with Crowd(site, games=2) as crowd:
        game, ada, _ = begin_game(site)
        flooder = ada.socket(game)
        try:
            assert bytes_taken_in(flooder.connection, frame) < OFFERED
            crowd.plays_on(5)
            crowd.assert_whole()
        finally:
            flooder.connection.close_socket()
