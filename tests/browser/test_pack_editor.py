"""A teacher makes a pack, and a pupil climbs it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    expect_ladder,
    post,
    press,
)

pytestmark = pytest.mark.slow


def word(page, number):
    return page.get_by_label(f"Word {number}", exact=True)


def clue(page, number):
    return page.get_by_label(f"Clue for word {number}", exact=True)


def expect_saved(page):
    expect(page.locator("#status")).to_have_text("saved")


def stored(page):
    return page.request.get(page.url.replace("/packs/", "/api/packs/").split("/edit")[0]).json()


@pytest.fixture
def editor(site, open_page):
    page = open_page(site.url)
    slug = post(page, "/api/packs", puzzles=[{"words": ["cat", "cap", "clap", "clip"]}])["slug"]
    page.goto(f"{site.url}/packs/{slug}/edit")
    expect_saved(page)
    return page


def test_a_pasted_list_becomes_a_saved_pack_and_what_is_left_out_is_named(site, open_page):
    page = open_page(f"{site.url}/packs/new", PHONE)
    words = page.get_by_label("Your words")

    typed = "Week 3 spellings\n1. cap\n2. clap\n3. clip\n4. rhythm\n5. don't"
    words.fill(typed)
    page.goto(f"{site.url}/teach")
    page.get_by_role("link", name="Make a pack").click()
    for _ in range(2):
        press(page, "Make ladders")
        expect(page.locator("#made")).to_contain_text("no ladder for RHYTHM. DON'T holds")
    expect(words).to_have_value(typed)
    expect_saved(page)
    pack = stored(page)
    assert pack["title"] == "Week 3 spellings"
    assert [sorted(puzzle["words"]) for puzzle in pack["puzzles"]] == [["cap", "clap", "clip"]]
    assert_well_made_in_both_themes(page)


def test_a_broken_step_is_marked_survives_a_reload_and_is_mended_by_a_suggestion(editor):
    word(editor, 4).fill("flip")
    expect(editor.get_by_text("FLIP is not one step from CLAP.")).to_be_visible()
    editor.reload()
    assert stored(editor)["puzzles"][0]["target"] == "clip"

    press(editor, "Print")
    expect(editor.locator("#fault")).to_contain_text("Mend this ladder first")
    press(editor, "FLAP")
    press(editor, "Remove word 1")

    expect_saved(editor)
    assert stored(editor)["puzzles"][0]["words"] == ["cap", "clap", "flap", "flip"]


def test_work_outlasts_a_lost_connection_and_a_second_tab(editor):
    other = editor.context.new_page()
    other.goto(editor.url)
    expect_saved(other)
    editor.route("**/api/**", lambda route: route.abort())

    clue(editor, 2).fill("Typed with no signal")
    expect(editor.locator("#status")).to_contain_text("kept on this device")
    clue(other, 3).fill("Typed in the other tab")
    expect_saved(other)
    editor.unroute("**/api/**")

    expect_saved(editor)
    expect(clue(editor, 3)).to_have_value("Typed in the other tab")
    clues = stored(editor)["puzzles"][0]["clues"]
    assert clues == [None, "Typed with no signal", "Typed in the other tab", None]


def test_a_tab_that_only_looked_brings_no_mended_fault_back(editor):
    word(editor, 4).fill("zzzz")
    other = editor.context.new_page()
    other.goto(editor.url)
    expect(word(other, 4)).to_have_value("zzzz")
    other.close()

    word(editor, 4).fill("clam")
    expect_saved(editor)
    editor.reload()

    expect_saved(editor)
    expect(editor.locator("#ladders li")).to_have_text(["1. CAT to CLAM"])


def test_a_pupil_adds_and_drops_a_letter_by_touch(site, open_page):
    teacher = open_page(site.url)
    puzzle = {"words": ["cap", "clap", "lap"], "clues": [None, "<b>Hands</b>", None]}
    slug = post(teacher, "/api/packs", puzzles=[puzzle])["slug"]
    page = open_page(f"{site.url}/packs/{slug}", PHONE)
    assert_well_made_in_both_themes(page)
    page.get_by_role("link", name="Play").first.tap()
    first_letter = page.locator("#rungs li:last-child .tile").first

    expect(page.locator("#clue")).to_have_text("<b>Hands</b>")
    first_letter.tap()
    button(page, "Add after").tap()
    page.locator("#keys").get_by_text("L", exact=True).tap()
    expect_ladder(page, "cap", "clap")
    first_letter.tap()
    button(page, "Drop it").tap()

    expect(page.get_by_text("Pack complete!")).to_be_visible()
