"""What Safari 15, Firefox 115 and a phone's habits ask of the pages, beyond `make lint`."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import expect_ladder, headline, open_invitation, play, press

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
    page.goto(site.url)
    form = page.get_by_role("form", name="Play a bot")
    form.get_by_text("Options").click()
    form.get_by_label("Start word").fill("cold")
    form.get_by_label("Target word").fill("warm")
    form.get_by_label("First move").select_option("me")
    press(page, "Hard bot")
    expect(page.locator("#seats")).to_contain_text("Hard bot")
    expect(page.get_by_label("Your word, after cold, towards warm")).to_be_attached()
    play(page, "cord")
    expect(page.locator("#rungs")).to_contain_text("cord")
    press(page, "Resign")
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("link", name="Review the game").click()
    expect(page.get_by_role("button", name="Previous")).to_be_disabled()


def test_the_board_and_its_alerts_need_no_storage(site, open_page):
    game = site.visitor().make_game(
        mode="duel", bot="easy", start="cold", target="warm", first="me"
    )
    for script in BROKEN_STORAGE.values():
        page = open_page()
        page.add_init_script(script)
        page.goto(f"{site.url}/games/{game}")
        expect_ladder(page, "cold")
        press(page, "Alerts")
        page.get_by_label("Play a sound").check()
        press(page, "Done")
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
    press(page, "Menu")
    press(page, "Your name")
    dialog = page.get_by_role("dialog", name="What shall we call you?")
    field, save = dialog.get_by_role("textbox"), dialog.get_by_role("button", name="Save")
    expect(field).to_be_focused()
    assert_well_made(page)
    for key, focused in [("Shift+Tab", save), ("Tab", field)]:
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
        ("/", ".pair .tile"),
        ("/challenge/cat/dog", "#draft .tile"),
        ("/solver?start=cat&target=cot", "#queue span"),
    ]:
        page.goto(site.url + path)
        expect(page.locator(drawn).first).to_be_visible()
        assert page.locator(letters).evaluate_all(translated) == 0, path
