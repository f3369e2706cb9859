"""Playing with words that are not English: shipped languages, and a site's own lists."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, NARROW_PHONE, PHONE, assert_well_made
from tests.support.pages import button, expect_ladder, headline, post, press
from tests.support.site import Site

pytestmark = pytest.mark.slow


@pytest.fixture
def play_own_list(tmp_path, open_page):
    """Opens a challenge from the first word to the last, on a site with just these words."""
    with ExitStack() as sites:

        def open_(*words, device=DESKTOP):
            listed = tmp_path / "words.txt"
            listed.write_text("\n".join(words), encoding="utf-8")
            site = sites.enter_context(Site(tmp_path / "site", LADDER_DICTIONARY=str(listed)))
            return open_page(f"{site.url}/challenge/{words[0]}/{words[-1]}", device=device)

        yield open_


def enter(page, word):
    page.keyboard.insert_text(word)
    page.keyboard.press("Enter")


def tap_keys(page, *keys):
    for key in keys:
        page.locator("#keys").get_by_role("button", name=key, exact=True).tap()


def test_spanish_words_under_english_pages(site, open_page):
    page = open_page(f"{site.url}/challenge/cama/baño?language=es", device=PHONE)
    expect(headline(page)).to_have_text("CAMA to BAÑO")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("#rungs .tiles")).to_have_attribute("lang", "es")

    tap_keys(page, *"CAÑA", "Enter")
    expect_ladder(page, "cama", "caña")
    enter(page, "BAÑA")
    enter(page, "bañó")

    expect_ladder(page, "cama", "caña", "baña", "baño")
    assert "language=es" in page.locator("#worksheet[href]").get_attribute("href")


def test_a_dead_keys_accent_folds_away_and_the_meaning_shows_it(site, open_page):
    page = open_page(f"{site.url}/challenge/cabe/cine?language=es")
    page.keyboard.type("caf")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    keyboard.send("Input.insertText", {"text": "é"})
    expect(page.locator("#draft")).to_have_text("CAFE")
    page.keyboard.press("Enter")
    expect_ladder(page, "cabe", "cafe")

    button(page, "Meaning of cafe").press("Enter")

    expect(page.get_by_role("dialog", name="CAFÉ")).to_be_visible()
    expect(page.locator("#meaning-more")).to_have_attribute(
        "href", "https://es.wiktionary.org/wiki/caf%C3%A9"
    )


def test_german_has_its_own_lesson_and_keys_that_fit_a_narrow_phone(site, open_page):
    page = open_page(f"{site.url}/challenge/mai/saß?language=de", device=NARROW_PHONE)
    expect(page.locator("#lesson-step")).to_have_text("New here? Turn HUND into WALD. Tap the U.")
    page.locator("#lesson-word button").tap()
    tap_keys(page, "A")
    expect(page.locator("#lesson-step")).to_contain_text("HAND is a word, and its A fits WALD.")
    press(page, "Skip")
    expect(page.locator("#keys > div").first).to_have_text("QWERTZUIOPÜ")
    assert_well_made(page)

    tap_keys(page, *"MAẞ", "Enter")
    expect(page.locator("#rungs .tiles").last).to_have_text("MAẞ")
    enter(page, "SAẞ")

    expect_ladder(page, "mai", "maß", "saß")


@pytest.mark.parametrize("locale", ["en", "es", "fr", "de", "pt"])
def test_a_bots_strength_is_shown_whole_on_a_narrow_phone(site, open_page, locale):
    page = open_page(site.url, device=NARROW_PHONE, locale=locale)
    for strength in ("easy", "medium", "hard"):
        page.goto(f"{site.url}/games/{post(page, '/api/games', mode='duel', bot=strength)['id']}")
        page.evaluate("document.fonts.ready")
        label = page.locator(".seat .soft").last

        assert label.evaluate("(label) => label.scrollWidth <= label.clientWidth"), strength


def test_a_game_made_from_a_page_has_that_pages_words(site, open_page):
    page = open_page(f"{site.url}/practice/choose?language=fr", device=PHONE)
    press(page, "Play")

    expect(page.locator("#keys > div").first).to_have_text("AZERTYUIOP")


def test_turkish_is_typed_as_it_is_shown(play_own_list):
    page = play_own_list("kış", "kız", "diz", "dız", "dil")
    expect(headline(page)).to_have_text("KIŞ to DİL")

    for word in ("KIZ", "DIZ", "DİZ", "DİL"):
        enter(page, word)

    expect_ladder(page, "kış", "kız", "dız", "diz", "dil")


def test_greek_has_one_key_for_both_sigmas(play_own_list):
    page = play_own_list("λόγος", "λόφος", "λόφοι", "ζόφοι", device=PHONE)

    tap_keys(page, *"ΛΌΦΟΣ", "Enter")

    expect_ladder(page, "λόγος", "λόφος")


def test_a_word_without_its_accent_settles_as_the_lists_own(play_own_list):
    page = play_own_list("père", "mère", "mare", "gare")

    enter(page, "MERE")

    expect_ladder(page, "père", "mère")
    expect(page.locator("#sending")).to_be_hidden()
    expect(page.locator("#draft")).to_have_text("")


def test_hebrew_runs_from_right_to_left(play_own_list):
    page = play_own_list("ספר", "כפר", "כפל", "כבל")
    page.keyboard.insert_text("ספל")
    for word in ("#rungs", "#draft"):
        first, second, third = (each.bounding_box() for each in page.locator(f"{word} .tile").all())
        assert first["x"] > second["x"] > third["x"]

    page.mouse.click(first["x"] + first["width"] / 2, first["y"] + first["height"] / 2)
    page.keyboard.insert_text("כ")
    expect(page.locator("#draft")).to_have_text("כפל")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Delete")
    enter(page, "ר")

    expect_ladder(page, "ספר", "כפר")
