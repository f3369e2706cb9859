"""The pages around the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_well_made
from tests.support.pages import (
    assert_well_made_in_both_themes,
    headline,
    open_invitation,
    open_own_dialog,
    post,
    press,
)

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_home_page_lists_your_games(site, open_page, device):
    page = open_page(device=device)
    game = open_invitation(page, site.url, start="stacking", target="blinking")
    site.visitor().join(game, name="W" * 30)
    open_invitation(page, site.url)

    page.goto(site.url)

    games = page.get_by_role("region", name="Your games").get_by_role("link")
    expect(games).to_contain_text(["STACKING to BLINKING", "CAT to DOG"])
    expect(games).to_contain_text(["Your turn", "Not joined yet"])
    assert_well_made_in_both_themes(page)
    games.first.click()
    expect(headline(page)).to_have_text("Your turn")


def test_the_daily_stays_on_a_phones_screen_under_any_amount_of_news(site, open_page):
    page = open_page(site.url, PHONE)
    post(page, "/api/rooms", title="W" * 40)
    for _ in range(4):
        post(page, "/api/games", mode="duel", bot="easy", first="me")
    page.reload()

    expect(page.get_by_role("region", name="Your games").get_by_role("link")).to_have_count(2)
    for width, height in [(360, 640), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.get_by_role("link", name="Play today's puzzle")).to_be_in_viewport(ratio=1)
    page.get_by_text("3 more").click()
    expect(page.get_by_role("link", name="WWW")).to_be_visible()
    assert_well_made(page)


def test_enter_makes_the_chosen_game_and_a_refusal_is_in_view_beside_its_words(site, open_page):
    page = open_page(f"{site.url}/play", PHONE)
    page.get_by_role("radio", name="Co-op").check()
    start, target = page.get_by_label("Start word"), page.get_by_label("Target word")

    start.fill("cold")
    target.fill("armz")
    target.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("ARMZ is not in the word list.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("[aria-invalid=true]")).to_have_value("armz")
    assert_well_made_in_both_themes(page)

    target.fill("WARM ")
    target.press("Enter")
    expect(page.locator("#invitation > p").first).to_have_text("Co-op")
    expect(page.locator("#preview .spoken")).to_have_text(["Start: cold", "Target: warm"])


def test_a_guest_chooses_a_name_and_a_face_and_keeps_them(site, open_page):
    page = open_page(f"{site.url}/about")
    expect(page.locator("main")).to_contain_text("UK Advanced Cryptics Dictionary")
    dialog = open_own_dialog(page)
    field = dialog.get_by_role("textbox")
    dialog.get_by_label("frog").check()

    field.fill("x" * 31)
    field.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("at most 30")
    expect(field).to_have_attribute("aria-invalid", "true")
    field.fill("Zoë 🎲")
    field.press("Enter")

    expect(dialog).to_be_hidden()
    for _ in range(2):
        expect(page.get_by_role("navigation")).to_contain_text("Zoë 🎲")
        expect(page.locator(".own-face")).to_have_attribute("src", re.compile("/frog.svg"))
        page.reload()
    assert_well_made(page)


def assert_error_page(page, response, status):
    assert response.status == status
    expect(page.get_by_text(f"Error {status}")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the start")).to_have_attribute("href", "/")
    assert_well_made_in_both_themes(page)


def test_a_broken_link_gets_the_sites_404_page(site, open_page):
    page = open_page(device=PHONE)

    assert_error_page(page, page.goto(f"{site.url}/games/cutshort"), 404)


def test_a_stale_form_gets_the_sites_403_page(site, open_page):
    page = open_page(f"{site.url}/admin/login/", PHONE)
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("secret")
    page.context.clear_cookies()

    with page.expect_navigation() as navigation:
        page.get_by_role("button", name="Log in").click()

    assert_error_page(page, navigation.value, 403)


def test_a_fault_gets_the_sites_500_page(own_site, open_page):
    page = open_page(device=PHONE)
    game = own_site.visitor().make_game(mode="classic")
    own_site.sql("UPDATE play_game SET mode = 'damaged'")

    assert_error_page(page, page.goto(f"{own_site.url}/games/{game}"), 500)

    assert "damaged" not in page.content()
    assert "damaged" in own_site.log.read_text()
    own_site.log.write_text("")  # this traceback was asked for


def test_the_form_shows_and_sends_only_the_options_of_its_mode(site, open_page):
    page = open_page(f"{site.url}/play")
    more, coop = page.get_by_text("Clock, hints and more"), page.get_by_role("radio", name="Co-op")
    more.click()
    page.get_by_label("Hints each").fill("12")
    more.click()
    press(page, "Start the game")
    expect(page.get_by_label("Hints each")).to_be_focused()

    page.get_by_label("Hints each").fill("2")
    page.get_by_label("Clock").select_option("30")
    coop.check()
    expect(page.locator(".abouts p:visible")).to_have_text([re.compile("the target together")])
    page.get_by_label("Rusty").check()
    expect(coop).to_be_disabled()
    expect(page.get_by_role("radio", name="Race")).to_be_checked()
    page.get_by_role("radio", name="A friend").check()
    coop.check()
    press(page, "Start the game")
    expect(page.locator("#invitation > p").first).to_have_text("Co-op")


def test_the_solvers_replay_keeps_both_ends_in_view_and_explains_its_ending(own_site, open_page):
    site = own_site
    site.shell(  # a daily of four letters could cut the replay short
        "from django.utils.timezone import localdate; from games.puzzles.models import Puzzle;"
        "Puzzle(start='teach', target='slate', date=localdate()).save()"
    )
    page = open_page(f"{site.url}/solver?start=cold&target=warm", PHONE)
    step = page.get_by_role("button", name="Step")
    step.evaluate("button => button.scrollIntoView({ block: 'end' })")
    for _ in range(3):
        step.tap()
        expect(page.locator("#queue .new").first).to_be_in_viewport(ratio=0.9)
        expect(page.locator("#queue > li").first).to_be_in_viewport(ratio=0.9)
    press(page, "End")
    expect(page.locator("#story")).to_contain_text("is shown because its words are commoner")

    page.goto(f"{site.url}/solver?start=cat&target=cot")
    press(page, "End")
    expect(page.locator("#story")).to_contain_text("so this is the ladder.")
