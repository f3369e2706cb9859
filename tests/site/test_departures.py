"""The sites that the load benchmark compares with, each with one departure taken back."""

import pytest

from benchmarks.load import servers
from benchmarks.load.without import FOR_CROWDS, FOR_MOVES
from tests.support.classic import begin_game, connected

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


@pytest.mark.parametrize("departure", [*FOR_MOVES, *FOR_CROWDS])
def test_a_site_without_it_still_plays(departure):
    with servers.without(departure, scripts=[]) as server:
        game, ada, bo = begin_game(server.sites[0])
        with connected(game, ada, bo) as [first, second]:
            first.play("cat", "cot")
            second.play("cot", "dot")
            first.play("dot", "dog")
            assert second.until(status="over")["outcome"]["winner"] == 1

        attempts = [ada.post("/api/daily/attempt").json()["id"] for _ in range(2)]
        assert attempts[0] == attempts[1]
        assert ada.get("/daily").status_code == 200
