import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.classic import NO_MOVES
from tests.support.pages import assert_well_made_in_both_themes, expect_ladder, headline, press
from tests.support.site import Site

SCHEDULE = """
from django.utils import timezone
from games.puzzles.models import Puzzle
Puzzle(start="fire", target="wood", title="<b>Feed</b> the fire", date=timezone.localdate()).save()
"""


@pytest.fixture(scope="module")
def daily(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("daily")) as site:
        site.shell(SCHEDULE)
        yield f"{site.url}/daily"


def test_a_first_daily_played_to_its_result(daily, open_page):
    page = open_page(daily, device=PHONE, permissions=["clipboard-read", "clipboard-write"])
    expect(headline(page)).to_have_text("<b>Feed</b> the fire")
    expect(page.locator("#subline")).to_contain_text("4 steps (5 words)")
    expect(page.locator("#lesson")).to_be_visible()
    assert_well_made(page)

    page.keyboard.type("fore\nforz\n")
    press(page, "Suggest it")
    expect(page.locator("#notice")).to_contain_text("FORZ has been passed to the admins")
    page.reload()
    expect_ladder(page, "fire", "fore")
    page.keyboard.type("bore\n")
    expect_ladder(page, "fire", "fore", "bore")
    press(page, "Undo")
    expect_ladder(page, "fire", "fore")
    page.route("**/result", lambda route: route.abort(), times=1)
    page.keyboard.type("fort\nford\nfood\nwood\n")

    expect(headline(page)).to_have_text("You made it!")
    expect(page.locator("#subline")).to_have_text("<b>Feed</b> the fire · 5 steps")
    expect(page.locator("#summary")).to_have_text("One over par · no hints · 1 undo")
    expect_ladder(page, "fire", "fore", "fort", "ford", "food", "wood")
    expect(page.locator("#result :is(button:not(.link), .button):visible")).to_have_text(
        ["Share", "Try for par", "Another ladder"]
    )
    expect(page.get_by_role("link", name="Try for par")).to_be_visible()
    expect(page.locator(".route-map").first).to_be_hidden()
    page.get_by_text("Every shortest route").click()
    expect(page.get_by_text("You left the best line after FORE.")).to_be_visible()
    detour = page.get_by_role("link", name="fort, a detour")
    expect(detour).to_have_attribute("href", "https://en.wiktionary.org/wiki/fort")
    expect(page.locator("#countdown")).to_contain_text("Next puzzle in")
    assert_well_made_in_both_themes(page)
    press(page, "Share")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "5 steps, par 4" in page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("link", name="Review the game").click()
    watcher = open_page(page.url.removesuffix("/review"))
    expect(watcher.locator("#summary")).to_contain_text("secret until tomorrow")
    expect(watcher.get_by_text("0 steps")).to_have_count(0)
    page.get_by_role("link", name="Back to the game").click()
    expect(page.get_by_role("button", name="Share")).to_be_visible()

    page.locator("#result").get_by_role("link", name="Your streak: 1 day").click()
    expect(page.locator(".record dd")).to_have_text(["1", "0", "1", "1"])
    assert_well_made(page)


@pytest.mark.slow
def test_a_page_left_open_notices_the_new_day(daily, open_page):
    page = open_page()
    page.clock.install(time="2001-01-01T00:00:00Z")
    page.goto(daily)
    expect(page.get_by_role("link", name="New puzzle ready")).to_be_hidden()
    page.clock.fast_forward("24:00:05")
    expect(page.get_by_role("link", name="New puzzle ready")).to_be_visible()
    expect(page.locator("#notice")).to_contain_text("won't add to your streak")

    page.context.clear_cookies()
    page.keyboard.type("fore\n")
    expect(page.locator("#notice")).to_contain_text("Playing needs cookies.")
    expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.slow
def test_a_challenge_warns_at_a_dead_end_and_survives_a_reload(site, open_page):
    start, move, target = NO_MOVES
    page = open_page(f"{site.url}/practice/choose")
    page.get_by_label("Start word").fill(start)
    page.get_by_label("Target word").fill(target)
    press(page, "Make a challenge")
    friend = open_page(page.get_by_label("The challenge's link").input_value())
    friend.keyboard.type(f"{move}\n")
    expect(friend.locator("#notice")).to_contain_text("A dead end")
    friend.reload()
    expect_ladder(friend, start, move)
    press(friend, "Give up")
    friend.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(friend.locator(".route-map").first).to_contain_text(target.upper())


@pytest.mark.slow
def test_practice_goes_on_at_the_same_length_and_difficulty(site, open_page):
    page = open_page(f"{site.url}/practice/choose")
    assert_well_made(page)
    page.get_by_label("Letters").select_option("5")
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_role("main").get_by_role("button", name="Play").click()
    press(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    press(page, "Another ladder")
    expect(page.locator("#draft .tile")).to_have_count(5)
    expect(page).to_have_url(re.compile("difficulty=hard"))


@pytest.mark.slow
def test_a_small_dictionary_in_another_alphabet(tmp_path, open_page):
    words = tmp_path / "words.txt"
    words.write_text("smart scart start swart smalt smarm scant scatt scare scarf scarp scars "
                     "scary sturt stare stark stars maß muß muñ".replace(" ", "\n"))  # fmt: skip
    with Site(tmp_path / "site", LADDER_DICTIONARY=str(words)) as site:
        page = open_page(f"{site.url}/daily", device=PHONE)
        expect(page.get_by_text("too small to pick one from")).to_be_visible()
        page.goto(site.url)
        press(page, "Take turns")
        expect(page.get_by_role("alert").filter(has_text="too small")).to_be_visible()

        page.goto(f"{site.url}/challenge/maß/muñ")
        expect(headline(page)).to_have_text("MAẞ to MUÑ")
        expect(page.locator("#keys")).to_contain_text("ẞÑ", ignore_case=True)
        for word in ("MUß", "mun\u0303"):
            page.keyboard.insert_text(word)
            page.keyboard.press("Enter")
        expect(headline(page)).to_have_text("Flawless!")

        page.goto(f"{site.url}/solver?start=smart&target=scary")
        for stacks in (5, 11, 14):
            press(page, "Step")
            expect(page.locator("#queue-heading")).to_contain_text(f"holds {stacks} stacks")
        press(page, "End")
        expect(page.locator("#story")).to_contain_text("SCARY. Its top word is the target")
        assert_well_made(page)
