"""A player's own words, hints and undos never make each other too late."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import expect_ladder, post, press
from tests.support.relay import Relay

pytestmark = pytest.mark.slow


def play(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


@pytest.fixture
def relay(site):
    with Relay(site.port) as running:
        yield running


def recover(relay):
    relay.recover()
    relay.close_stalled()


@pytest.fixture
def page(relay, open_page):
    """A Solo game at COT, whose connection has stalled."""
    page = open_page(relay.url)
    game = post(page, "/api/games", mode="solo", start="cat", target="dog")["id"]
    page.goto(f"{relay.url}/games/{game}")
    expect_ladder(page, "cat")
    play(page, "cot")
    expect_ladder(page, "cat", "cot")
    relay.stall()
    return page


def test_a_hint_tapped_during_a_move_is_for_the_new_word(page, relay):
    play(page, "cog")
    press(page, "Hint")
    recover(relay)

    expect_ladder(page, "cat", "cot", "cog")
    expect(page.get_by_role("button", name="Show word")).to_be_visible()
    expect(page.locator("#notice")).not_to_contain_text("Too late")


def test_words_and_an_undo_are_played_in_the_order_of_the_taps(page, relay):
    play(page, "cog")
    press(page, "Undo")
    play(page, "dot")
    recover(relay)

    expect_ladder(page, "cat", "cot", "dot")
