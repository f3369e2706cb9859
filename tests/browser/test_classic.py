"""Classic, played in two real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.classic import CUT_OFF, NO_MOVES, connected, wander
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    expect_ladder,
    headline,
    join,
    open_invitation,
    play,
    post,
    press,
    stop_time,
)


@pytest.fixture
def begin(site, open_page):
    """Begins a game, and gives the pages of Ada, who moves first, and of Bo."""

    def begin_(origin=site.url, **fields):
        ada, bo = open_page(), open_page()
        open_invitation(ada, origin, name="Ada", **fields)
        join(bo, ada.url, "Bo")
        expect(headline(ada)).to_have_text("Your turn")
        return ada, bo

    return begin_


def test_two_browsers_play_to_a_win(site, open_page):
    ada, bo = open_page(), open_page(device=PHONE)
    open_invitation(ada, site.url, name="Ada")
    expect(ada.get_by_text("another browser or a private window")).to_be_visible()
    expect(button(ada, "Join")).to_have_count(0)
    ada.wait_for_function("() => document.querySelector('img[alt^=QR]').naturalWidth > 0")
    assert_well_made_in_both_themes(ada)

    link = ada.get_by_label("Invitation link").first.input_value()
    bo.goto(link)
    expect(headline(bo)).to_have_text("Ada invites you to play")
    assert_well_made_in_both_themes(bo)
    join(bo, link, "Bo")
    expect(headline(bo)).to_have_text("Ada's turn")

    play(ada, "COT")
    play(bo, "dot")
    for page in (ada, bo):
        expect_ladder(page, "cat", "cot", "dot")
        assert_well_made_in_both_themes(page)
    play(ada, "dog")

    expect(headline(ada)).to_have_text("You win!")
    expect(headline(bo)).to_have_text("Ada wins")
    expect(bo.get_by_role("region", name="Result")).to_be_focused()
    heard = bo.get_by_role("log").locator("p").all_text_contents()[-3:]
    assert heard == ["Ada played dog.", "Ada wins", "Ada reached dog after 3 steps."]
    for page in (ada, bo):
        expect_ladder(page, "cat", "cot", "dot", "dog")
        page.get_by_text("The shortest ladder", exact=True).click()
        expect(page.locator(".small-ladder").first.get_by_role("link")).to_have_text(
            [re.compile(word) for word in ("CAT", "COT", "DOT", "DOG")]
        )
    assert_well_made_in_both_themes(bo)
    ada.reload()
    expect(headline(ada)).to_have_text("You win!")
    button(ada, "New game").click()
    expect(headline(ada)).to_have_text("Invite a friend")


@pytest.mark.parametrize(
    ("words", "why"),
    [(NO_MOVES, "No unused word is one letter from CHOIR."), (CUT_OFF, "from ETCH to BASH")],
    ids=["no moves", "cut off"],
)
@pytest.mark.slow
def test_both_are_told_of_a_declared_tie(begin, words, why):
    start, move, target = words
    ada, bo = begin(start=start, target=target)

    play(ada, move)

    for page in (ada, bo):
        expect(headline(page)).to_have_text("It's a tie")
        expect(page.locator("#summary")).to_contain_text(why)


@pytest.mark.slow
def test_a_tie_is_withdrawn_declined_and_accepted(begin):
    ada, bo = begin()

    for page, answer in ((bo, "Withdraw tie"), (ada, "Decline")):
        button(bo, "Offer a tie").click()
        expect(button(ada, "Accept tie")).to_be_visible()
        button(page, answer).click()
        expect(button(ada, "Offer a tie")).to_be_visible()
        for each in (ada, bo):
            expect(each.locator("#notice")).to_contain_text("The offer of a tie is off.")
    button(bo, "Offer a tie").dblclick()
    expect(ada.locator("#notice")).to_contain_text("Bo offers a tie.")
    button(ada, "Accept tie").click()

    for page in (ada, bo):
        expect(page.locator("#summary")).to_have_text("Both players agreed to a tie.")


@pytest.mark.slow
def test_a_tap_meant_for_an_offer_that_is_just_withdrawn_makes_no_offer(against_script):
    game, page, rival = against_script()
    press(page, "Hint")
    with connected(game, rival) as [socket]:
        assert socket.ask("offer_tie")["ok"]
        expect(page.locator("#notice")).to_contain_text("offers a tie. Change the")
        button(page, "Accept tie").hover()
        stop_time(page)
        assert socket.ask("decline_tie")["ok"]
        button(page, "Offer a tie").dblclick(force=True)

    play(page, "cot")  # a move leaves its maker's own offer standing
    expect_ladder(page, "cat", "cot")
    assert rival.state(game)["tie_offer"] is None


@pytest.mark.slow
def test_a_second_tap_does_not_land_on_the_result(against_script):
    game, page, rival = against_script()
    button(page, "Hint").hover()
    stop_time(page)
    with connected(game, rival) as [socket]:
        assert socket.ask("resign")["ok"]
    button(page, "Rematch").dblclick(force=True)
    expect(button(page, "Rematch")).to_be_enabled()

    page.clock.resume()
    press(page, "Rematch")
    expect(button(page, "Rematch offered")).to_be_visible()


@pytest.mark.slow
def test_a_hint_is_private_and_resigning_asks_first(begin):
    ada, bo = begin()

    button(ada, "Hint").click()
    expect(ada.locator("#notice")).to_contain_text("Change the second letter.")
    button(ada, "Show word").click()
    expect(ada.locator("#notice")).to_contain_text("Try COT.")
    expect(bo.locator(".seat").first).to_contain_text("2 hints")
    expect(bo.locator("main")).not_to_contain_text("COT")

    button(ada, "Resign").click()
    assert_well_made(ada)
    ada.keyboard.press("Escape")
    play(ada, "cot")
    expect(headline(bo)).to_have_text("Your turn")
    button(ada, "Resign").click()
    button(ada.get_by_role("dialog"), "Resign").click()
    expect(headline(bo)).to_have_text("You win!")
    expect(bo.locator("#summary")).to_have_text("Ada resigned.")


@pytest.mark.slow
def test_a_watcher_sees_moves_and_has_no_controls(against_script, open_page):
    _, page, _ = against_script()
    watcher = open_page(page.url)

    play(page, "cot")

    expect_ladder(watcher, "cat", "cot")
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    expect(button(watcher, "Resign")).to_be_hidden()
    expect(watcher.locator("#word")).to_be_hidden()
    expect(watcher.get_by_text("Type a word")).to_be_hidden()


@pytest.mark.parametrize(("start", "target"), [("cold", "warm"), ("stacking", "blinking")])
@pytest.mark.slow
def test_the_top_word_input_and_target_stay_in_view(site, open_page, start, target):
    page, rival = open_page(device=PHONE), site.visitor()
    game = open_invitation(page, site.url, start=start, target=target, name="W" * 30)
    rival.join(game, name="M" * 30)
    ladder = wander(start, target, 14)

    with connected(game, rival) as [socket]:
        for mine, theirs in zip(ladder[1::2], ladder[2::2], strict=True):
            play(page, mine)
            socket.until(turn=2, ladder=ladder[: ladder.index(theirs)])
            socket.play(mine, theirs)
            expect(page.locator("#rungs li").last).to_contain_text(theirs)

        for width, height in ((360, 640), (640, 360), (1280, 800)):
            page.set_viewport_size({"width": width, "height": height})
            for part in ("#rungs li:last-child .tiles", "#draft", "#target .tiles", "#keys"):
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
        page.set_viewport_size(PHONE["viewport"])
        assert socket.ask("resign")["ok"]

    expect(headline(page)).to_have_text("You win!")
    assert_well_made(page)


@pytest.mark.slow
def test_names_are_shown_as_typed_everywhere(site, open_page):
    script, zoe = "<script>alert(1)</script>", "Zoë 🎲"
    maker, joiner = open_page(), open_page()
    open_invitation(maker, site.url, name=script)
    joiner.goto(maker.url)
    expect(headline(joiner)).to_have_text(f"{script} invites you to play")

    join(joiner, maker.url, zoe)
    play(maker, "cot")

    expect(headline(maker)).to_have_text(f"{zoe}'s turn")
    expect(joiner.locator("#rungs")).to_contain_text(script)
    for page, name, seats in ((maker, script, ["You", zoe]), (joiner, zoe, [script, "You"])):
        expect(page.locator("#seats bdi")).to_have_text(seats)
        expect(page.get_by_role("navigation")).to_contain_text(name)
    post(joiner, "/api/me", name="<b>&amp;")
    expect(headline(maker)).to_have_text("<b>&amp;'s turn")
    joiner.goto(site.url)
    expect(joiner.get_by_role("region", name="Your games")).to_contain_text(script)
