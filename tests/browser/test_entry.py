"""Entering a word, by keyboard or by touch, and correcting a refused one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.classic import connected
from tests.support.pages import button, expect_ladder, headline, play, stop_time

pytestmark = pytest.mark.slow


def test_a_refused_word_stays_to_be_corrected_and_is_announced_once(against_script):
    _, page, _ = against_script()
    stop_time(page)  # announcements fade with time

    play(page, "cog")

    expect(page.locator("#notice")).to_have_text("COG changes two letters of CAT.")
    expect(page.locator("#draft")).to_have_text("COG")
    expect(page.get_by_role("log").get_by_text("cog changes two letters")).to_have_count(1)
    page.keyboard.press("Backspace")
    play(page, "t")
    expect_ladder(page, "cat", "cot")
    expect(page.get_by_role("log").get_by_text("You played cot.")).to_have_count(1)
    expect(page.locator("#notice")).not_to_contain_text("COG")


@pytest.mark.parametrize(("word", "size"), [("cots", "four"), ("cu", "two")])
def test_a_word_of_another_length_is_refused_and_the_next_replaces_it(against_script, word, size):
    _, page, _ = against_script()
    page.keyboard.type("cuts")
    expect(page.locator("#notice")).to_have_text("CUTS is too long for this ladder.")
    page.keyboard.press("Escape")
    expect(page.locator("#notice")).not_to_contain_text("CUTS")

    play(page, word)

    expect(page.locator("#notice")).to_contain_text(f"{word.upper()} has {size} letters.")
    play(page, "cut")
    expect_ladder(page, "cat", "cut")


def test_a_phone_plays_by_touch_alone(against_script):
    game, page, rival = against_script(PHONE)
    keys = page.get_by_role("group", name="Keyboard")

    with connected(game, rival) as [socket]:
        for key in ("C", "U", "Delete", "O", "T", "Enter"):
            button(keys, key).tap()
        socket.until(turn=2)
        socket.play("cot", "dot")
    expect_ladder(page, "cat", "cot", "dot")
    page.locator("#rungs li:last-child .tile").nth(2).tap()
    button(keys, "G").tap()

    expect(headline(page)).to_have_text("You win!")


def test_after_a_wrong_replacement_the_next_key_tries_the_same_place(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm", PHONE)
    keys = page.get_by_role("group", name="Keyboard")
    page.locator("#rungs li:last-child .tile").nth(2).tap()
    for key in "XQ":
        button(keys, key).tap()
        expect(page.locator("#notice")).to_contain_text(f"CO{key}D is not in the word list.")
        expect(page.locator("#draft .selected")).to_have_text(key)

    button(keys, "R").tap()

    expect_ladder(page, "cold", "cord")
