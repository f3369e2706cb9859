"""What Safari 15, Firefox 115 and a phone's habits ask of the pages, beyond `make lint`."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import (
    expect_ladder,
    headline,
    open_invitation,
    open_own_dialog,
    play,
    press,
    start_game,
)

pytestmark = pytest.mark.slow

WITHOUT_THE_NEWER_PARTS = """
  delete Array.prototype.at;
  delete AbortSignal.timeout;
  delete SubmitEvent.prototype.submitter;
  delete HTMLFormElement.prototype.requestSubmit;
  delete HTMLDialogElement.prototype.showModal;
  delete HTMLDialogElement.prototype.close;
  delete window.HTMLDialogElement;
  for (const name in Element.prototype) if (name.startsWith("aria")) delete Element.prototype[name];
"""
BROKEN_STORAGE = {
    "missing": "Object.defineProperty(window, 'localStorage', { value: null })",
    "forbidden": "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
    "full": "Storage.prototype.setItem = () => { throw new Error() }",
}


def test_a_game_is_made_played_and_resigned_without_the_newer_parts(site, open_page):
    page = open_page(device=PHONE)
    page.add_init_script(WITHOUT_THE_NEWER_PARTS)
    start_game(
        page, site.url, "Duel", "Sage", Start_word="cold", Target_word="warm", First_move="me"
    )
    expect(page.locator("#seats")).to_contain_text("Hard bot")
    expect(page.get_by_label("Your word, after cold, towards warm")).to_be_attached()
    play(page, "cord")
    expect(page.locator("#rungs")).to_contain_text("cord")
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("#comment")).not_to_be_empty()


def test_the_board_and_its_alerts_need_no_storage(site, open_page):
    game = site.visitor().make_game(
        mode="duel", bot="easy", start="cold", target="warm", first="me"
    )
    for script in BROKEN_STORAGE.values():
        page = open_page()
        page.add_init_script(script)
        page.goto(f"{site.url}/games/{game}")
        expect_ladder(page, "cold")
        open_own_dialog(page).get_by_label("Play a sound").check()
        press(page, "Cancel")
        expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize("path", ["/about", "/nowhere"])
def test_the_menu_opens_and_closes(site, open_page, path):
    page = open_page(site.url + path, PHONE)
    menu, button = page.get_by_role("navigation"), page.get_by_role("button", name="Menu")
    for close in (button.tap, lambda: page.touchscreen.tap(20, 600), lambda: menu.press("Escape")):
        expect(menu).to_be_hidden()
        button.tap()
        expect(menu).to_be_visible()
        expect(button).to_have_attribute("aria-expanded", "true")
        close()
    expect(menu).to_be_hidden()


def test_a_dialog_keeps_the_focus_and_gives_it_back(site, open_page):
    page = open_page(f"{site.url}/about", PHONE)
    dialog = open_own_dialog(page)
    face, field = dialog.get_by_role("radio", checked=True), dialog.get_by_role("textbox")
    last = dialog.get_by_role("link", name="Notifications")
    expect(face).to_be_focused()
    assert_well_made(page)
    for key, focused in [("Shift+Tab", last), ("Tab", face), ("Tab", field)]:
        page.keyboard.press(key)
        expect(focused).to_be_focused()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_the_clock_counts_the_time_that_a_phone_slept(site, open_page):
    page = open_page(device=PHONE)
    page.clock.install(time=0)
    page.clock.pause_at(1)
    open_invitation(page, site.url, bot="easy", clock=600, first="me")
    expect(headline(page)).to_have_text("Your turn")
    press(page, "Hint")  # by its answer, the states that set the clock have all come
    expect(page.get_by_role("button", name="Show word")).to_be_visible()
    page.clock.set_system_time(241)  # `performance.now()` stands still
    page.clock.run_for(200)
    expect(page.get_by_role("timer")).to_have_text(re.compile("^(6:00|5:)"))


def test_a_translator_is_kept_from_the_letters(site, open_page):
    page = open_page(device=PHONE)
    letters = ".tile, .keys button:not(.wide), .small-ladder a, .route-map, #queue span"
    translated = "all => all.filter((each) => !each.closest('[translate=no]')).length"
    for path, drawn in [
        ("/", ".ladder .tile"),
        ("/challenge/cat/dog", "#draft .tile"),
        ("/solver?start=cat&target=cot", "#queue span"),
    ]:
        page.goto(site.url + path)
        expect(page.locator(drawn).first).to_be_visible()
        assert page.locator(letters).evaluate_all(translated) == 0, path
