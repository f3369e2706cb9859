"""Copying and cancelling an invitation."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_well_made
from tests.support.pages import button, headline, open_invitation

pytestmark = pytest.mark.slow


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
