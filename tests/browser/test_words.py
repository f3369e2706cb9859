"""Meanings, clues, packs and worksheets, as players and teachers use them."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from games.puzzles.packs import shipped_packs
from solver import english
from solver.shortest import plainest_ladder
from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    expect_ladder,
    headline,
    press,
)

pytestmark = pytest.mark.slow

# The most rungs that are drawn at each size, as far as the shipped list goes.
LONG_LADDERS = [("rose", "dear", 6), ("zones", "least", 8), ("yeast", "adorn", 11)]


def expect_meaning(page, word):
    expect(page.get_by_role("dialog", name=word)).to_contain_text(english().language.clues[word])


def test_a_word_on_the_board_is_read_by_tap_or_by_keyboard_and_play_goes_on(site, open_page):
    page = open_page(f"{site.url}/challenge/cat/dog", device=PHONE)
    asked = []
    page.on("request", lambda request: "/api/words/" in request.url and asked.append(request.url))
    page.keyboard.type("cot\n")
    expect_ladder(page, "cat", "cot")
    assert asked == []

    page.locator("#rungs .tile").first.dblclick()
    expect_meaning(page, "cat")
    assert_well_made(page)
    press(page, "Close")

    button(page, "Meaning of cot").press("Enter")
    expect_meaning(page, "cot")
    page.keyboard.press("Escape")
    expect(button(page, "Meaning of cot")).to_be_focused()

    page.locator("#rungs li:last-child .tile").first.tap()  # picks the letter, as ever
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.type("ddog\n")
    expect(headline(page)).to_have_text("Flawless!")
    page.get_by_text("Every shortest route").click()
    page.get_by_role("link", name="dot, played").click()
    expect_meaning(page, "dot")
    press(page, "Close")

    page.get_by_role("link", name="Review the game").click()
    press(page, "Meaning of cat")
    expect_meaning(page, "cat")


def test_enter_still_plays_the_typed_word_after_a_look_up(site, open_page):
    page = open_page(f"{site.url}/challenge/cat/dog")
    page.keyboard.type("cot")
    press(page, "Meaning of dog")
    expect_meaning(page, "dog")
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")

    expect_ladder(page, "cat", "cot")


def test_the_solvers_words_are_read_and_a_failure_is_said(site, open_page):
    page = open_page(f"{site.url}/solver?start=cat&target=dog")
    page.route("**/api/words/*", lambda route: route.abort(), times=1)
    for said in ("cannot be reached", english().language.clues["cot"]):
        page.get_by_role("link", name="cot", exact=True).first.click()
        expect(page.get_by_role("dialog")).to_contain_text(said)
        page.keyboard.press("Escape")


def test_a_hint_begins_with_a_clue(site, open_page):
    page = open_page(f"{site.url}/challenge/cat/dog")
    press(page, "Hint")
    expect(page.locator("#notice")).to_have_text(
        f"Change the second letter. Clue – {english().language.clues['cot']}."
    )


def test_a_newcomer_plays_a_pack_with_clues(site, open_page):
    pack = shipped_packs("en")[0]
    first, second = pack.entries[:2]
    ladder = plainest_ladder(*first.pair, english())
    page = open_page(site.url, device=PHONE)
    page.get_by_role("link", name=pack.title).click()
    assert_well_made(page)
    page.get_by_role("link", name="With clues").first.click()
    expect(headline(page)).to_have_text(first.title)
    assert_well_made_in_both_themes(page)

    wrong = next(word for word in english().common.neighbours(ladder[0]) if word != ladder[1])
    page.keyboard.type(f"{wrong}\n")
    expect(page.locator("#notice")).to_contain_text("does not fit the clue")
    page.reload()
    for word in ladder[1:]:
        expect(page.locator("#clue")).to_have_text(english().language.clues[word])
        page.keyboard.type(f"{word}\n")
    expect(headline(page)).to_have_text("Solved!")
    expect(page.locator(".answers li")).to_have_count(len(ladder))
    assert_well_made(page)

    page.get_by_role("link", name="Next puzzle").click()
    expect(headline(page)).to_have_text(second.title)
    expect(page.locator("#clue")).to_be_visible()
    page.goto(f"{site.url}/packs")
    expect(page.get_by_role("link", name=pack.title)).to_contain_text("1 of 12 solved")
    assert_well_made(page)


def test_practice_offers_clues_and_family_play(site, open_page):
    page = open_page(f"{site.url}/practice/choose")
    page.get_by_label("Clued").check()
    page.get_by_label("Family game").first.check()
    press(page, "Play")

    expect(page.locator("#clue")).not_to_be_empty()
    expect(page.locator("#subline")).to_contain_text("Family game")


def test_a_teachers_changes_are_printed_and_outlive_a_reload(site, open_page):
    page = open_page(f"{site.url}/worksheet?count=2", color_scheme="dark")
    assert_well_made(page)
    ladders = page.locator(".key p").all_inner_texts()
    press(page, "keep these as a pack")
    page.get_by_label("The ladder's title").fill("<b>Class 4</b>")
    page.get_by_label("Clue for word 2", exact=True).fill("Our own clue")
    page.reload()
    press(page, "Print")
    expect(page.locator(".sheet")).to_have_count(3)

    first, _, key = (sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)

    assert page.locator(".key p").all_inner_texts() == ladders
    assert "Our own clue" in first
    assert "<b>Class 4</b>" in first
    assert "<b>Class 4</b>" in key
    assert "Pick for me" not in first


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_ladder_of_any_length_takes_one_sheet_and_the_key_another(site, open_page, paper):
    page = open_page()
    for start, target, par in LONG_LADDERS:
        page.goto(f"{site.url}/worksheet?start={start}&target={target}")
        expect(page.locator(".numbered")).to_have_count(par)
        sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages

        assert ["Answer key" in sheet.extract_text() for sheet in sheets] == [False, True]
