import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import (
    expect_ladder,
    headline,
    join,
    open_invitation,
    open_own_dialog,
    play,
    press,
    tap_twice,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def pair(site, open_page):
    """Ada at a desk and Bo on a phone, in a game from COLD to WARM."""

    def begin(mode, **terms):
        ada, bo = open_page(), open_page(device=PHONE)
        open_invitation(ada, site.url, mode=mode, start="cold", target="warm", name="Ada", **terms)
        join(bo, ada.url, "Bo")
        expect(ada.locator("#board")).to_be_visible()
        return ada, bo

    return begin


def test_a_duel_its_review_and_a_rematch(pair):
    ada, bo = pair("duel")
    play(ada, "cord")
    play(bo, "core")
    expect(bo.locator("#notice")).to_contain_text("CORE is a wait")
    expect(ada.locator("#rungs .remark")).to_have_text(["closer", "waited"])
    expect(ada.get_by_role("img", name="2 lives")).to_be_visible()
    expect(ada).to_have_title(re.compile("Your turn"))
    play(ada, "care")
    expect(bo.locator("#gap")).to_have_text("3 steps to go (2 by rare words)")
    expect(bo.locator("#notice")).to_contain_text("and costs a life. Safe: CARE is closer")
    assert_well_made(bo)
    play(bo, "card")
    expect(ada.locator("#notice")).to_contain_text("Get closer, and Bo can play WARM. Or spend a ♥")
    play(ada, "ward")
    play(bo, "warm")
    expect(headline(bo)).to_have_text("You win!")

    first = ada.url
    press(ada, "Rematch")
    press(bo, "Accept the rematch")
    expect(headline(bo)).to_have_text("Your turn")
    expect(headline(ada)).to_have_text("Bo's turn")
    assert first != ada.url == bo.url
    expect(bo.get_by_role("img", name="1 win")).to_be_visible()

    bo.goto(first)
    bo.get_by_role("link", name="Review the game").click()
    expect(bo.locator("#last-chance")).to_contain_text(
        re.compile(r"last chance was move 5: \w+ would have won")
    )
    press(bo, "Previous")
    press(bo, "Turning point")
    expect(bo.locator("#comment")).to_contain_text("Ada played WARD. The turning point.")
    expect(bo.get_by_role("img", name="Steps left: 4, 3, 3, 3, 2, 1, 0")).to_be_visible()
    expect(bo.locator("#rungs > li").last).to_be_in_viewport()
    assert_well_made(bo)


def test_a_clocked_rematch_waits_for_an_offerer_who_has_just_opened_the_review(pair):
    ada, bo = pair("duel", clock=600)
    first = ada.url
    press(ada, "Resign")
    ada.get_by_role("dialog").get_by_role("button", name="Resign").click()
    press(ada, "Rematch")
    expect(bo.get_by_role("button", name="Accept the rematch")).to_be_visible()
    ada.get_by_role("link", name="Review the game").click()
    ada.wait_for_url("**/review")
    press(bo, "Accept the rematch")
    expect(bo.get_by_role("button", name="Rematch offered")).to_be_visible()

    ada.get_by_role("link", name="Back to the game").click()
    press(ada, "Accept the rematch")
    expect(headline(bo)).to_have_text("Your turn")
    expect(headline(ada)).to_have_text("Bo's turn")
    assert first != ada.url == bo.url


def test_a_clocked_rematch_calls_back_an_offerer_whose_tab_is_hidden(pair):
    ada, bo = pair("duel", clock=600)
    press(ada, "Resign")
    ada.get_by_role("dialog").get_by_role("button", name="Resign").click()
    press(ada, "Rematch")
    # A headless browser shows every tab.
    ada.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    press(bo, "Accept the rematch")
    expect(ada).to_have_title(re.compile(r"^● A rematch\?"))


def test_a_race_waits_for_its_maker_and_shows_progress_but_no_words(site, open_page):
    ada, bo = open_page(), open_page(device=PHONE)
    open_invitation(ada, site.url, mode="race", start="cold", target="warm", name="Ada", clock=600)
    link = ada.url
    ada.goto("about:blank")
    bo.clock.set_system_time("2001-01-01T00:00:00Z")
    bo.goto(link)
    expect(bo.get_by_text("Waiting for Ada to open the game")).to_be_visible()
    expect(bo.get_by_role("button", name="Join")).to_be_disabled()
    ada.goto(link)
    press(bo, "Join")

    expect(headline(ada)).to_have_text("The race is on")
    ada.keyboard.type("cord\ncard\n")
    expect(bo.locator("#seats")).to_contain_text("2 steps")
    expect(bo.get_by_role("img", name="2 letters right")).to_be_visible()
    expect(bo.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))
    expect_ladder(bo, "cold")
    assert_well_made(bo)
    ada.keyboard.type("ward\nwarm\n")
    expect(headline(bo)).to_have_text("Ada wins")
    press(bo, "show the ladders")
    expect(bo.locator("#comparison")).to_contain_text("CARD")


def test_a_coop_with_an_undo_out_of_turn(pair):
    ada, bo = pair("coop")
    play(ada, "cord")
    play(bo, "lord")
    expect_ladder(bo, "cold", "cord", "lord")
    tap_twice(bo, "Undo")
    expect(ada.locator("#notice")).to_have_text("Bo took back LORD.")
    for page, word in [(bo, "card"), (ada, "ward"), (bo, "warm")]:
        play(page, word)
    for page in (ada, bo):
        expect(headline(page)).to_have_text("Solved!")
    expect(bo.locator("#summary")).to_have_text("4 steps · At par · no hints · 1 undo")
    bo.get_by_text("Every shortest route").click()
    expect(bo.locator(".route-map").first).to_be_visible()


def test_seeing_an_opponent_leave_and_ending_the_game(site, pair):
    ada, bo = pair("duel")
    game = ada.url.rpartition("/")[2]
    bo.close()
    expect(ada.locator("#seats")).to_contain_text("Away")
    site.backdate("play_seat", "left_at", by=timedelta(minutes=5), game_id=game)
    press(ada, "End game")
    press(ada, "End the game")
    expect(headline(ada)).to_have_text("No result")


def test_a_bot_is_one_click_from_home_and_moves(site, open_page):
    page = open_page(site.url, device=PHONE)
    made = []
    page.on("request", lambda request: request.method == "POST" and made.append(request.url))
    tap_twice(page, "Rusty Medium")
    expect(page.locator("#seats")).to_contain_text("Medium bot")
    expect(headline(page)).to_have_text("Your turn")
    assert made == [f"{site.url}/api/games"]
    rungs = page.locator("#rungs > li").count()
    press(page, "Hint")
    press(page, "Show word")
    expect(page.locator("#notice")).to_contain_text("Try ")
    play(page, re.search(r"Try (\w+)", page.locator("#notice").inner_text())[1])
    expect(page.locator("#rungs > li")).to_have_count(rungs + 2)


def test_alerts_are_off_until_asked_for_and_are_remembered(site, open_page):
    page = open_page()
    open_invitation(page, site.url)
    expect(open_own_dialog(page).get_by_label("Play a sound")).not_to_be_checked()
    page.get_by_label("Play a sound").check()
    page.reload()
    expect(page.locator("#alert-sound")).to_be_checked()
