"""A real server whose system clock steps back."""

import os
import signal
from pathlib import Path

import pytest

from tests.support.classic import begin_game, connected, puzzle
from tests.support.site import Site
from tests.support.waiting import wait_until

CLOCK = Path(__file__).parents[1] / "support" / "stepping_clock"


@pytest.fixture
def site(tmp_path):
    path = os.pathsep.join(filter(None, [str(CLOCK), os.getenv("PYTHONPATH")]))
    with Site(tmp_path / "site", PYTHONPATH=path) as running:
        yield running


def step_back_an_hour(site):
    site.process.send_signal(signal.SIGUSR1)
    wait_until(lambda: "The system clock has stepped back by 3" in site.log.read_text())


@pytest.mark.slow
def test_bots_go_on_and_a_clock_still_runs_out(site):
    game, ada, _ = begin_game(site, clock=8)
    race = ada.make_game(**puzzle("cold", "warm", mode="race", bot="hard"))

    step_back_an_hour(site)

    steps = ada.state(race)["players"][1]["steps"]
    with connected(game, ada) as [socket]:
        while socket.state["status"] == "playing":
            assert socket.state["time_left"] <= 8
            socket.receive()
        assert socket.state["outcome"] == {"winner": 2, "reason": "timeout"}
    wait_until(lambda: ada.state(race)["players"][1]["steps"] > steps)


@pytest.mark.slow
def test_a_quiet_socket_is_still_pinged(site, caplog):
    """Or a proxy would close it."""
    game, ada, _ = begin_game(site)
    with caplog.at_level("DEBUG", "websockets.client"), connected(game, ada):
        step_back_an_hour(site)
        caplog.clear()

        wait_until(lambda: "< PING" in caplog.text)
