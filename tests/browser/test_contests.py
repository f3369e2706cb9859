"""Two friends: choosing a contest, the edge, what follows a game, and a game over days."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.test_small_screens import assert_fits_every_screen
from tests.support.browser import PHONE, assert_well_made
from tests.support.classic import begin_game, connected
from tests.support.pages import (
    button,
    expect_ladder,
    headline,
    open_invitation,
    play,
    press,
    start_game,
)

pytestmark = pytest.mark.slow

COLD_TO_WARM = {"start": "cold", "target": "warm"}


def made_game(page, site):
    page.wait_for_url("**/games/*")
    return site.visitor().state(page.url.rpartition("/")[2])


def leave_for(site, game, time, seat=2):
    site.backdate("play_seat", "left_at", by=time, game_id=game, number=seat)


def test_the_home_page_offers_turns_and_a_race_side_by_side_and_classic_further_in(site, open_page):
    page = open_page(site.url, PHONE)
    turns, race = (button(page, name).bounding_box() for name in ("Take turns", "Race"))
    assert turns["y"] == race["y"]
    expect(button(page, "Classic")).to_be_hidden()
    press(page, "Take turns")
    game = made_game(page, site)
    assert (game["mode"], game["hint_limit"]) == ("duel", 3)

    page.goto(site.url)
    page.get_by_role("link", name="Other ways").click()
    assert_well_made(page)
    start_game(page, site.url, "Classic")
    assert made_game(page, site)["mode"] == "classic"


def test_pages_make_a_race_with_no_hints_unless_asked(site, open_page):
    page = open_page(site.url)
    press(page, "Race")
    assert made_game(page, site)["hint_limit"] == 0

    start_game(page, site.url, "Race", Hints_each="2")
    assert made_game(page, site)["hint_limit"] == 2

    start_game(page, site.url, "Race", "Pip")
    assert made_game(page, site)["hint_limit"] == 0

    page.goto(f"{site.url}/match/race")
    press(page, "Play a bot")
    assert made_game(page, site)["hint_limit"] == 0


def test_a_pair_one_step_apart_makes_no_contest_but_may_be_climbed_together(site, open_page):
    page, pair = open_page(), {"Start_word": " Cat", "Target_word": "cot"}
    for mode, who in [("Duel", "Pip"), ("Race", "A friend"), ("Classic", "A friend")]:
        start_game(page, site.url, mode, who, **pair)
        expect(page.get_by_role("alert")).to_contain_text("CAT is one step from COT")

    start_game(page, site.url, "Co-op", **pair)
    assert made_game(page, site)["par"] == 1


def test_only_the_review_says_who_had_the_edge(against_script):
    game, page, bo = against_script(device=PHONE, mode="duel", **COLD_TO_WARM)
    assert "edge" not in page.locator("main").inner_text().lower()

    with connected(game, bo) as [socket]:
        assert socket.ask("resign")["ok"]
    expect(button(page, "Rematch")).to_be_visible()
    assert "edge" not in page.locator("main").inner_text().lower()

    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("#last-chance")).to_contain_text("gave Bo the edge")


def test_a_watcher_is_led_on_to_the_rematch(site, open_page):
    game, ada, bo = begin_game(site, mode="duel")
    page = open_page(f"{site.url}/games/{game}")
    with connected(game, ada, bo) as [first, second]:
        assert first.ask("resign")["ok"]
        assert first.ask("rematch")["ok"]
        expect(headline(page)).to_have_text("Bo wins")
        expect(page.locator("#rematch")).to_be_hidden()
        assert second.ask("rematch")["ok"]
    following = f"{site.url}/games/{ada.state(game)['rematch']}"
    expect(page).to_have_url(following)
    expect(page.locator("#notice")).to_have_text("You are watching this game.")

    page.goto(f"{site.url}/games/{game}")
    press(page, "Watch the rematch")
    expect(page).to_have_url(following)


def test_the_loser_of_a_race_finishes_their_ladder_unspoiled(site, open_page):
    page, bo = open_page(device=PHONE), site.visitor()
    game = open_invitation(page, site.url, mode="race", **COLD_TO_WARM)
    bo.join(game, name="Bo")
    expect_ladder(page, "cold")
    page.keyboard.type("cord\n")
    expect_ladder(page, "cold", "cord")
    with connected(game, bo) as [socket]:
        for step in [("cold", "cord"), ("cord", "card"), ("card", "ward"), ("ward", "warm")]:
            socket.play(*step)

    expect(headline(page)).to_have_text("Bo wins")
    expect(button(page, "Finish your ladder")).to_be_visible()
    assert not re.search("CARD|WARD|WORD|WORM", page.locator("main").inner_text())
    assert_well_made(page)
    press(page, "Finish your ladder")
    expect(page.locator("#subline")).to_contain_text("After the race")
    expect_ladder(page, "cold", "cord")
    page.keyboard.type("word\nworm\nwarm\n")
    expect(headline(page)).to_have_text("Flawless!")

    page.get_by_role("link", name="Back to the race").click()
    expect(headline(page)).to_have_text("Bo wins")
    expect(page.locator("#comparison")).to_contain_text("WARD")
    expect(button(page, "Finish your ladder")).to_have_count(0)


def test_with_no_clock_an_absent_opponent_is_normal_and_can_be_nudged(site, against_script):
    game, page, bo = against_script(device=PHONE, mode="duel", **COLD_TO_WARM)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    absence = page.locator("#absence")
    expect(absence).to_contain_text("Bo has not moved yet.")
    expect(button(page, "Nudge")).to_be_hidden()
    expect(button(page, "End game")).to_be_hidden()

    play(page, "cord")
    with connected(game, bo) as [socket]:
        expect(absence).to_be_hidden()
        socket.until(turn=2)
        socket.play("cord", "core")
        play(page, "care")
        expect_ladder(page, "cold", "cord", "core", "care")
    expect(absence).to_contain_text("Bo last moved just now.")
    site.backdate("play_move", "played_at", by=timedelta(hours=3, minutes=5), game_id=game)
    leave_for(site, game, timedelta(hours=3))
    page.clock.set_system_time("2001-01-01T00:00:00Z")
    page.reload()

    expect(button(page, "End game")).to_be_visible()
    expect(absence).to_contain_text("Bo last moved 3 hours ago.")
    expect(absence.get_by_role("button")).to_have_text(["Nudge", "End game"])
    assert_well_made(page)
    press(page, "Nudge")
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"Your move! {page.url}"
    assert_fits_every_screen(page)


def test_with_a_clock_there_is_no_nudge(site, against_script):
    game, page, _ = against_script(clock=3600)
    play(page, "cot")
    expect(page.locator("#seats")).to_contain_text("Away")
    expect(page.locator("#absence")).to_be_hidden()

    leave_for(site, game, timedelta(minutes=5))

    expect(page.locator("#absence")).to_contain_text("Bo has been away for five minutes.")
    expect(button(page, "End game")).to_be_visible()
    expect(button(page, "Nudge")).to_have_count(0)
