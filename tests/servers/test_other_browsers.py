"""A game and the daily, played in real Firefox and WebKit."""

import pytest

from solver import find_word_ladder
from tests.support.classic import connected
from tests.support.other_browsers import firefox, webkit
from tests.support.waiting import wait_until


@pytest.fixture(params=[firefox, webkit])
def window(request, tmp_path):
    with request.param(tmp_path) as opened:
        opened.resize(500, 800)
        yield opened


def test_a_duel_the_daily_and_back_from_a_bot(own_site, window):
    """One test, since starting a browser takes longer than playing."""
    play_a_duel(own_site, window)
    play_the_daily(own_site, window)
    go_back_from_a_bot(own_site, window)


def play_a_duel(own_site, window):
    ada = own_site.visitor()
    game = ada.make_game(mode="duel", start="cold", target="warm", name="Ada", first="me")
    window.visit(f"{own_site.url}/games/{game}")
    window.click("#join button")
    window.expect("#headline", "Ada's turn")
    assert window.read("#target .tile", "offsetWidth") >= 30
    with connected(game, ada) as [socket]:
        socket.play("cold", "cord")
        window.expect("#headline", "Your turn")
        window.click("#resign")
        window.click("#confirm button:not(.main)")
        window.play("card")
        socket.until(ladder=["cold", "cord", "card"])
        socket.play("card", "ward")
        window.expect("#rungs li:nth-child(4)")
        window.play("warm")
        window.expect("#headline", "You win!")


def play_the_daily(own_site, window):
    assert window.read("#menu") is None
    window.click("#menu-button")
    window.click("#menu [href='/daily']")
    window.expect("#subline", "Daily")
    today = own_site.visitor().get("/api/daily").json()
    ladder = find_word_ladder(today["start"], today["target"])
    for rung, word in enumerate(ladder[1:], 1):
        window.expect(f"#rungs li:nth-child({rung})")
        window.play(word)
    window.expect("#onward", "Share")
    window.expect("#onward .week", "Your streak")


def go_back_from_a_bot(own_site, window):
    """These browsers may keep a page alive behind Back. Playwright's Chromium never does."""
    window.visit(f"{own_site.url}/match/duel")
    wait_until(lambda: own_site.sql("SELECT 1 FROM lobby_ticket"))
    window.click("#bot-offer .main")
    window.expect("#seats", "Rusty")
    window.back()
    window.expect("#search-status", "no longer in the queue")
    wait_until(lambda: not own_site.sql("SELECT 1 FROM lobby_ticket"))
    window.click("#look-again button")
    wait_until(lambda: own_site.sql("SELECT 1 FROM lobby_ticket"))
