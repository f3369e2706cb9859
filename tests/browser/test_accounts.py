"""Signing up, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import (
    assert_well_made_in_both_themes,
    headline,
    open_own_dialog,
    post,
    press,
    tap_twice,
    visitor_behind,
)
from tests.support.site import ADMIN_PASSWORD as PASSWORD

pytestmark = pytest.mark.slow


def test_a_guest_signs_up_and_finds_their_history_on_another_device(site, open_page):
    page = open_page(site.url)
    game = post(page, "/api/daily/attempt")["id"]
    with visitor_behind(page, site).socket(game) as socket:
        while (state := socket.until())["ladder"][-1] != state["target"]:
            socket.ask("hint")
            word = socket.ask("hint")["hint"]["word"]
            socket.play(state["ladder"][-1], word)
            socket.until(lambda state, word=word: state["ladder"][-1] == word)

    page.get_by_role("link", name="Sign in").click()
    page.get_by_role("link", name="Create an account").click()
    assert_well_made_in_both_themes(page)
    page.get_by_label("Username").fill("climber")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    page.get_by_label("Yes, add them").check()
    tap_twice(page, "Create account")
    expect(page.get_by_role("button", name="climber")).to_be_visible()

    phone = open_page(f"{site.url}/account/sign-in?next=/players/climber", PHONE)
    phone.get_by_label("Username").fill("climber")
    phone.get_by_label("Password").fill(PASSWORD)
    press(phone, "Sign in")
    expect(headline(phone)).to_have_text("climber")
    expect(phone.locator(".record dd")).to_have_text(["1", "0", "1", "1"])
    expect(phone.locator(f"a[href='/games/{game}/review']")).to_be_visible()
    assert_well_made_in_both_themes(phone)

    phone.get_by_role("link", name="Account").click()
    press(phone, "Sign out")
    expect(open_own_dialog(phone).get_by_role("link", name="Sign in")).to_be_visible()


def test_a_guest_finds_downloads_and_deletes_their_data(site, open_page):
    page = open_page(site.url, PHONE)
    post(page, "/api/me", name="Passing through")
    page.get_by_role("link", name="Privacy").click()
    assert_well_made(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download your data").click()
    assert json.loads(download.value.path().read_text())["player"]["name"] == "Passing through"

    page.get_by_role("link", name="Delete your data").click()
    press(page, "Delete my data")
    expect(page.get_by_role("status")).to_have_text("Your data is deleted.")
    expect(page.get_by_text("Passing through")).to_have_count(0)
