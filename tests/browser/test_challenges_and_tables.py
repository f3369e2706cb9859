"""Rooms that are made from a result: a challenge, and a daily table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import press
from tests.support.room_pages import climb, enter, standings, verdict

pytestmark = pytest.mark.slow


def make_room(page, action, name):
    press(page, action)
    page.get_by_role("dialog").get_by_label("Your name").fill(name)
    assert_well_made(page)
    press(page, "Get the link")
    return page.get_by_label("The room's link").input_value()


def test_a_challenge_carries_a_score_and_brings_one_back(site, open_page):
    ada = open_page(f"{site.url}/challenge/cat/dog", PHONE)
    climb(ada, "bat", "bot", "bog", "dog")
    link = make_room(ada, "Challenge a friend", "Ada")

    bo = open_page(link, PHONE)
    expect(bo.get_by_role("heading", level=1)).to_have_text("Ada did it in 4")
    expect(bo.locator("[property='og:title']")).to_have_attribute("content", "Ada did it in 4")
    enter(bo, "Bo")
    expect(bo.locator("#subline")).to_have_text("Ada did it in 4 · par 3")
    assert not re.search(r"\bbog\b", bo.content(), re.IGNORECASE)
    climb(bo, "cot", "dot", "dog")

    for page in (ada, bo):
        standings(page, Bo=10, Ada=9)
        expect(page.locator("#members .words")).to_have_text(
            ["CAT › COT › DOT › DOG", "CAT › BAT › BOT › BOG › DOG"]
        )
    expect(bo.locator("#detail")).to_contain_text("You beat Ada!")

    ada.goto(site.url)
    cy = enter(open_page(link), "Cy")
    climb(cy, "cot", "dot", "dog")
    expect(verdict(cy)).to_contain_text("You did it")
    ada.reload()
    rooms = ada.get_by_role("region", name="Your games and rooms")
    with ada.expect_response("**/seen"):
        rooms.get_by_text("1 new result").click()
    ada.goto(site.url)
    expect(rooms).not_to_contain_text("new result")


def test_a_daily_table_follows_each_members_result(site, open_page):
    ada = open_page(f"{site.url}/daily", PHONE)
    day = site.visitor().get("/api/daily").json()["date"]
    [[solution]] = site.sql(
        "SELECT CAST(solution AS TEXT) FROM puzzles_puzzle WHERE CAST(date AS TEXT) = ?", day
    )
    words = json.loads(solution)[1:]
    climb(ada, *words)
    bo = enter(open_page(make_room(ada, "Compare with friends", "Ada")), "Bo")
    expect(verdict(bo)).to_have_text("Today's puzzle is waiting")
    expect(bo.locator("#routes")).to_be_hidden()

    bo.get_by_role("link", name="Play today's puzzle").click()
    press(bo, "Hint")
    expect(bo.get_by_role("button", name="Show word")).to_be_visible()
    climb(bo, *words)

    steps = f"{len(words)} steps"
    expect(bo.locator(".daily-table tbody :is(th, td)")).to_have_text(
        ["1. Ada", "–", steps, "10", "2. Bo", "–", f"{steps} · 1 hint", "8"]
    )
    assert_well_made(bo)
    standings(ada, Ada=10, Bo=8)
