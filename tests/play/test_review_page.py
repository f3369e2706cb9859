"""A review is worked out once, by a worker, and only so often for one address."""

from concurrent.futures import Future

import pytest

from games.engine.commands import Resign
from games.play import views
from games.web import waiting
from games.web.limits import AddressLimit
from games.words import workers
from tests.support.stored_games import command, open_game, play


@pytest.fixture(autouse=True)
def _own_workers(db, monkeypatch):
    monkeypatch.setattr(workers, "for_pages", workers.Workers(1, most_waiting=4, remembered=4))
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 30)


def review_of(word):
    game = open_game("classic")
    play(game, word)
    command(game, 2, Resign())
    return f"/games/{game}/review"


def test_a_review_is_worked_out_once_and_limited_for_each_address(client, monkeypatch):
    monkeypatch.setattr(views, "REVIEWS", AddressLimit("reviews", per_minute=2))
    path = review_of("cord")

    assert client.get(path).status_code == 200
    monkeypatch.setattr(workers.for_pages, "_submit", None)
    assert client.get(path).status_code == 200
    refused = client.get(path)

    assert (refused.status_code, refused["Refresh"]) == (429, "3")
    assert "The limit is 2 reviews a minute" in refused.text
    assert client.get(path, REMOTE_ADDR="192.0.2.1").status_code == 200


def test_a_review_that_takes_long_leaves_a_page_that_asks_again(client, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(workers.for_pages, "ask", lambda *_, language: Future())

    page = client.get(review_of("cord"))

    assert (page.status_code, page["Refresh"]) == (503, "3")
    assert "tries again by itself" in page.text
