"""The lesson, endings, and pages that stay still."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_well_made
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    expect_ladder,
    headline,
    post,
    press,
)

pytestmark = pytest.mark.slow

on_both = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
SHIFTS = """() => new Promise((resolve) => {
  const seen = [];
  new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ type: "layout-shift", buffered: true });
  setTimeout(() => resolve(seen.flatMap(({ sources }) => sources.map(({ node }) => node?.outerHTML?.slice(0, 60)))), 300);
})"""  # noqa: E501


def test_the_lesson_is_done_with_the_real_keys_and_costs_no_move(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm", PHONE)
    lesson = page.get_by_role("region", name="How to play")
    keys = page.get_by_role("group", name="Keyboard")
    for picked, pressed in ["AO", "CD", "TG"]:
        button(lesson, picked).tap()
        expect(lesson).to_contain_text(f"Now press {pressed}.")
        button(keys, pressed).tap()

    expect(lesson).to_contain_text("That's a word ladder!")
    assert_well_made_in_both_themes(page)
    expect_ladder(page, "cold")
    page.keyboard.type("cord\n")
    expect_ladder(page, "cold", "cord")
    expect(lesson).to_be_hidden()


def test_a_first_duel_has_its_rule_and_a_lesson_that_can_be_typed(against_script):
    _, page, _ = against_script(mode="duel", start="gym", target="hat")
    lesson = page.get_by_role("region", name="How to play")
    expect(lesson).to_contain_text("Whoever plays HAT wins.")

    page.keyboard.type("cot\ndot\n")
    expect(lesson).to_contain_text("type DOG")
    press(page, "T")
    page.keyboard.type("m")

    expect(page.locator("#draft")).to_have_text("M")


def test_a_skipped_lesson_gives_the_keys_back_and_stays_away(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm")
    press(page, "A")
    press(page, "Skip")
    page.keyboard.type("co")
    expect(page.locator("#draft")).to_have_text("CO")

    page.reload()

    expect_ladder(page, "cold")
    expect(page.locator("#lesson")).to_be_hidden()


@on_both
def test_the_ladder_stays_where_it_is_and_only_a_flawless_one_gets_confetti(
    site, open_page, device
):
    page = open_page(f"{site.url}/challenge/cat/dog", device, reduced_motion="no-preference")
    page.keyboard.type("cot\ndot\n")
    expect_ladder(page, "cat", "cot", "dot")
    first = page.locator("#rungs .tiles").first
    before = first.bounding_box()

    page.keyboard.type("dog\n")

    expect(page.locator(".confetti")).to_be_attached()
    expect(button(page, "Share")).to_be_in_viewport(ratio=1)
    expect(button(page, "Another ladder")).to_be_in_viewport(ratio=1)
    assert first.bounding_box() == pytest.approx(before, abs=1)

    page.goto(f"{site.url}/challenge/dog/cat")
    page.keyboard.type("bog\nbot\nbat\ncat\n")
    expect(headline(page)).to_have_text("You made it!")
    expect(page.get_by_role("link", name="Try for par")).to_be_visible()
    assert page.locator(".confetti").count() == 0


@on_both
def test_nothing_moves_once_a_page_is_drawn_and_axe_finds_nothing(site, open_page, device):
    page = open_page(f"{site.url}/challenge/cat/dog", device)
    page.keyboard.type("cot\ndot\ndog\n")
    expect(headline(page)).to_have_text("Flawless!")
    duel = post(page, "/api/games", mode="duel", bot="easy", first="me")["id"]
    paths = [
        "/",
        "/daily",
        f"/games/{duel}",
        "/play",
        "/teach",
        "/join",
        "/packs",
        "/packs/kitchen",
    ]
    for url in [page.url, *(site.url + path for path in paths)]:
        page.goto(url)
        page.wait_for_load_state("networkidle")
        assert page.evaluate(SHIFTS) == [], url
        page.emulate_media(color_scheme="dark" if device is PHONE else "light")
        assert_well_made(page)


def test_the_board_fills_a_laptops_screen(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm")
    for width, height in [(1366, 650), (1280, 800), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#target")).to_be_in_viewport(ratio=1)
        assert page.locator("#board").bounding_box()["height"] > 0.7 * height
