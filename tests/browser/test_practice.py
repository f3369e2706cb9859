import pytest
from playwright.sync_api import expect

from solver import english
from solver.shortest import plainest_ladder
from tests.support.browser import assert_well_made
from tests.support.pages import expect_ladder, press, tap_twice

pytestmark = pytest.mark.slow


def test_one_tap_leads_from_ladder_to_ladder_and_the_level_shows(site, open_page):
    page = open_page(site.url)
    tap_twice(page, "Next ladder")
    page.wait_for_url("**/games/*")
    state = page.evaluate("JSON.parse(document.getElementById('state').textContent)")
    ladder = plainest_ladder(state["start"], state["target"], english())
    for done, word in enumerate(ladder[1:], 2):
        page.keyboard.type(f"{word}\n")
        expect_ladder(page, *ladder[:done])
    expect(page.locator(".new-level")).to_contain_text("Your highest yet")
    assert_well_made(page)

    press(page, "Next ladder")
    press(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    page.locator(".level").get_by_role("link").click()
    expect(page.get_by_role("heading", name="To try again: 1")).to_be_visible()
    expect(page.locator(".record")).to_contain_text("50%")
    assert_well_made(page)
