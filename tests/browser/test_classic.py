"""Classic, played in two real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_well_made
from tests.support.classic import CUT_OFF, NO_MOVES, connected, wander
from tests.support.pages import (
    assert_well_made_in_both_themes,
    expect_ladder,
    headline,
    join,
    open_invitation,
    play,
    post,
    press,
    stop_time,
    tap_twice,
    visitor_behind,
)
from tests.support.relay import Relay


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


@pytest.fixture
def against_script(site, open_page):
    """Begins a game, and gives its id, the first player's page and their scripted opponent."""

    def begin_(device=DESKTOP, origin=site.url, **fields):
        page, rival = open_page(device=device), site.visitor()
        game = open_invitation(page, origin, name="Ada", **fields)
        rival.join(game, name="Bo")
        expect(headline(page)).to_have_text("Your turn")
        return game, page, rival

    return begin_


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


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
        expect(page.get_by_role("heading", name="A shortest ladder")).to_be_visible()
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
def test_both_are_told_of_a_declared_tie(begin, words, why):
    start, move, target = words
    ada, bo = begin(start=start, target=target)

    play(ada, move)

    for page in (ada, bo):
        expect(headline(page)).to_have_text("It's a tie")
        expect(page.locator("#subline")).to_contain_text(why)


def test_a_tie_is_withdrawn_declined_and_accepted(begin):
    ada, bo = begin()

    for page, answer in ((bo, "Withdraw tie"), (ada, "Decline")):
        button(bo, "Offer a tie").click()
        expect(button(ada, "Accept tie")).to_be_visible()
        button(page, answer).click()
        expect(button(ada, "Offer a tie")).to_be_visible()
        for each in (ada, bo):
            expect(each.locator("#notice")).to_have_text("The offer of a tie is off.")
    button(bo, "Offer a tie").dblclick()
    expect(ada.locator("#notice")).to_contain_text("Bo offers a tie.")
    button(ada, "Accept tie").click()

    for page in (ada, bo):
        expect(page.locator("#subline")).to_have_text("Both players agreed to a tie.")


def test_a_tap_meant_for_an_offer_that_is_just_withdrawn_makes_no_offer(against_script):
    game, page, rival = against_script()
    press(page, "Hint")
    with connected(game, rival) as [socket]:
        assert socket.ask("offer_tie")["ok"]
        expect(page.locator("#notice")).to_contain_text("offers a tie. Change the")
        button(page, "Accept tie").hover()
        stop_time(page)
        assert socket.ask("decline_tie")["ok"]
        tap_twice(page, "Offer a tie")

    play(page, "cot")  # a move leaves its maker's own offer standing
    expect_ladder(page, "cat", "cot")
    assert rival.state(game)["tie_offer"] is None


def test_a_second_tap_does_not_land_on_the_result(against_script):
    game, page, rival = against_script()
    button(page, "Hint").hover()
    stop_time(page)
    with connected(game, rival) as [socket]:
        assert socket.ask("resign")["ok"]
    tap_twice(page, "Rematch")
    expect(button(page, "Rematch")).to_be_enabled()

    page.clock.resume()
    press(page, "Rematch")
    expect(button(page, "Rematch offered")).to_be_visible()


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
    expect(bo.locator("#subline")).to_have_text("Ada resigned.")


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
    expect(page.locator("#notice")).to_be_empty()

    play(page, word)

    expect(page.locator("#notice")).to_contain_text(f"{word.upper()} has {size} letters.")
    play(page, "cut")
    expect_ladder(page, "cat", "cut")


def test_the_tab_that_loses_a_simultaneous_move_says_why(site, against_script):
    with Relay(site.port) as relay:
        game, page, _ = against_script(origin=relay.url)
        relay.stall()
        play(page, "cot")
        with visitor_behind(page, site).socket(game) as other_tab:
            other_tab.play("cat", "cut")
        relay.recover()

        expect_ladder(page, "cat", "cut")
        expect(page.locator("#notice")).to_have_text("Too late: the ladder had just moved to CUT.")


def test_a_second_tab_follows_from_before_the_join_and_can_move(site, open_page):
    ada = site.visitor()
    game = ada.make_game(mode="classic", start="cat", target="dog", first="opponent")
    first = open_page(f"{site.url}/games/{game}")
    second = first.context.new_page()
    second.goto(first.url)
    expect(button(second, "Join")).to_be_visible()

    join(first, first.url, "Bo")
    play(second, "cot")

    expect_ladder(first, "cat", "cot")
    first.reload()
    expect_ladder(first, "cat", "cot")


def test_a_watcher_sees_moves_and_has_no_controls(against_script, open_page):
    _, page, _ = against_script()
    watcher = open_page(page.url)

    play(page, "cot")

    expect_ladder(watcher, "cat", "cot")
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    expect(button(watcher, "Resign")).to_be_hidden()
    expect(watcher.locator("#word")).to_be_hidden()
    expect(watcher.get_by_text("Type a word")).to_be_hidden()


def test_both_pages_reconnect_after_kill_9_and_a_move_made_meanwhile_stands(own_site, open_page):
    ada, bo = open_page(), open_page()
    open_invitation(ada, own_site.url, name="Ada")
    join(bo, ada.url, "Bo")
    play(ada, "cot")
    expect(headline(bo)).to_have_text("Your turn")

    own_site.kill()
    for page in (ada, bo):
        expect(page.locator("#offline")).to_be_visible()
    play(bo, "dot")
    expect(bo.locator("#entry")).to_contain_class("pending")
    assert_well_made(bo)
    own_site.start()

    for page in (ada, bo):
        expect_ladder(page, "cat", "cot", "dot")
        expect(page.locator("#offline")).to_be_hidden()
    play(ada, "dog")
    expect(headline(bo)).to_have_text("Ada wins")


@pytest.mark.sqlite
def test_open_pages_go_back_with_a_site_that_is_restored(own_site, open_page, tmp_path):
    ada, bo = open_page(), open_page()
    open_invitation(ada, own_site.url, name="Ada")
    join(bo, ada.url, "Bo")
    own_site.run("backup", tmp_path / "earlier.zip")
    play(ada, "cot")
    play(bo, "dot")
    expect_ladder(ada, "cat", "cot", "dot")

    own_site.kill()
    own_site.run("restore", tmp_path / "earlier.zip", "--replace")
    own_site.start()

    for page in (ada, bo):
        expect_ladder(page, "cat")
    play(ada, "cot")
    expect_ladder(bo, "cat", "cot")


@pytest.mark.slow
def test_a_silently_stalled_connection_is_noticed_and_loses_nothing(site, against_script):
    with Relay(site.port) as relay:
        game, page, rival = against_script(origin=relay.url)

        relay.stall()
        play(page, "cot")
        with connected(game, rival) as [socket]:
            assert socket.ask("offer_tie")["ok"]
            expect(page.locator("#offline")).to_be_visible()
            assert rival.state(game)["ladder"] == ["cat"]
            relay.recover()
            socket.until(ladder=["cat", "cot"])
            expect(page.locator("#offline")).to_be_hidden()

            relay.stall()
            socket.play("cot", "dot")
            relay.recover()

        # Nothing was sent this time, so only the page's own ping can tell.
        expect_ladder(page, "cat", "cot", "dot")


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


@pytest.mark.parametrize(("start", "target"), [("cold", "warm"), ("stacking", "blinking")])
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
    for page, name in ((maker, script), (joiner, zoe)):
        expect(page.locator("#seats bdi")).to_have_text([script, zoe])
        expect(page.get_by_role("navigation")).to_contain_text(name)
    post(joiner, "/api/me", name="<b>&amp;")
    expect(headline(maker)).to_have_text("<b>&amp;'s turn")
    joiner.goto(site.url)
    expect(joiner.get_by_role("region", name="Your games")).to_contain_text(script)


def test_the_link_is_copied_without_the_clipboard_api(site, open_page):
    page = open_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_invitation(page, site.url)
    assert page.evaluate("navigator.clipboard") is None

    button(page, "Copy link").click()

    expect(button(page, "Copied")).to_be_visible()
    button(page, "Change name").click()
    field = page.get_by_role("dialog").get_by_role("textbox")
    field.clear()
    field.press("ControlOrMeta+v")
    expect(field).to_have_value(page.url)


def test_a_cancelled_invitation_says_so_and_offers_a_new_game(site, open_page):
    ada = open_page()
    open_invitation(ada, site.url)
    bo = open_page(ada.url)

    button(ada, "Cancel the invitation").click()
    button(ada.get_by_role("dialog"), "Cancel the invitation").click()

    for page in (ada, bo):
        expect(headline(page)).to_have_text("This invitation has ended")
        expect(button(page, "New game")).to_be_visible()
    expect(button(bo, "Join")).to_be_hidden()
    assert_well_made(bo)
