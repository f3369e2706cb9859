"""A real server that runs out of room. A limit on the size of its files stands for the disk."""

import re
import resource
import time
from contextlib import contextmanager

import pytest

from tests.support.classic import begin_game, connected
from tests.support.site import Site
from tests.support.waiting import wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.sqlite,
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="This test needs Linux."),
]


@contextmanager
def nearly_full(site):
    """With room for a few small writes, such as a lease's, and none for a move."""
    size = (site.folder / "ladder.sqlite3-wal").stat().st_size + 16_500
    pid, kind = site.process.pid, resource.RLIMIT_FSIZE
    before = resource.prlimit(pid, kind)
    resource.prlimit(pid, kind, (size, before[1]))
    yield
    resource.prlimit(pid, kind, before)


def test_a_full_disk_is_one_outage_that_healthz_shows_and_play_goes_on_after_it(tmp_path):
    with Site(tmp_path / "site", DATABASE_URL="", LADDER_RATE_LIMITS="off") as site:
        game, ada, bo = begin_game(site, clock=8)
        move = {"id": "a1", "after": "cat", "word": "cot"}
        # SQLite's log starts again from empty, so that every write makes it grow.
        wait_until(lambda: site.sql("PRAGMA wal_checkpoint(TRUNCATE)")[0][0] == 0)
        with connected(game, ada, bo) as (mover, other):
            with nearly_full(site):
                wait_until(lambda: mover.ask("offer_tie").get("code") == "unavailable")
                past_the_clock = time.monotonic() + 9
                while time.monotonic() < past_the_clock:
                    assert mover.ask("move", **move)["code"] == "unavailable"
                    health = ada.get("/healthz")
                    assert health.status_code == 503
                    assert "disk may be full" in health.json()["status"]
                assert ada.get(f"/games/{game}").status_code == 200
                log_while_full = site.log.read_text()

            wait_until(lambda: mover.ask("move", **move)["ok"])
            assert other.until(turn=2)["ladder"] == ["cat", "cot"]
        wait_until(lambda: ada.get("/healthz").status_code == 200)
        wait_until(lambda: "The database answers again" in site.log.read_text())

    log = site.log.read_text()
    assert [log.count(each) for each in (" ERROR ", "disk may be full")] == [1, 1]
    # A busy machine may stall the site at other times too, and each stall is an outage of its own.
    assert "was down" not in log_while_full.partition("disk may be full")[2]
    given_back = re.findall(r"was down for (\d+) s", log.removeprefix(log_while_full))
    assert int(given_back[0]) >= 5
