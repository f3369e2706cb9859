"""All that a move needs is in view, and uncovered, on the smallest phones."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.classic import connected
from tests.support.pages import expect_ladder, headline, open_invitation, press

pytestmark = pytest.mark.slow

# What the browser's bars leave of an iPhone SE, old and new, and then a phone on its side.
SCREENS = [(360, 640), (320, 568), (375, 553), (320, 454), (568, 320), (667, 331)]
WIDE_NAME = "W" * 30
LONG_NOTICE = (
    "Change the seventh letter. The obvious word there, BLANKING, would hand your opponent "
    "BLINKING and with it the game. Another won't."
)
NEEDED = (
    "#headline, .seat, #rungs > li:last-child .tiles, #draft, #gap, #target .tiles, #notice,"
    "#lesson, #clue, #absence, #clock, #actions button, #keys button"
)
FAULTS = """needed => {
  const shown = [...document.querySelectorAll(needed)].filter((each) => each.offsetParent);
  const parts = shown.filter((each) => !each.matches("#notice:empty"));
  const name = (each) => each.id || each.closest("[id]").id + " " + each.textContent;
  const faults = [];
  for (const [index, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    const frame = (part.closest("#scroller") ?? document.documentElement).getBoundingClientRect();
    if (box.top < frame.top - 1 || box.bottom > frame.bottom + 1) faults.push(`${name(part)} is out of view`);
    if (box.left < frame.left - 1 || box.right > frame.right + 1) faults.push(`${name(part)} is off the side`);
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is clipped`);
    for (const other of parts.slice(index + 1)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} meets ${name(other)}`);
    }
  }
  if (document.querySelector("#target .tile").offsetWidth < 14) faults.push("the tiles are tiny");
  return faults;
}"""  # noqa: E501


def assert_fits_every_screen(page):
    faults = {}
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        if found := page.evaluate(FAULTS, NEEDED):
            faults[width, height] = found
    assert faults == {}


def lengthen_the_notice(page):
    page.locator("#notice").evaluate("(notice, text) => notice.textContent = text", LONG_NOTICE)


@pytest.mark.parametrize(
    ("mode", "clock", "ladder", "target"),
    [
        ("classic", 600, ["stacking", "slacking", "blacking"], "blinking"),
        ("coop", None, ["cold", "cord", "card"], "warm"),
        ("duel", 600, ["cold", "cord", "card"], "warm"),
        ("race", 600, ["cat"], "dog"),
        ("race", 600, ["stacking"], "blinking"),
    ],
)
def test_a_game_for_two_fits_with_a_hint_and_a_tie(site, open_page, mode, clock, ladder, target):
    page, other = open_page(device=PHONE), site.visitor()
    terms = {"mode": mode, "start": ladder[0], "target": target, "clock": clock}
    game = open_invitation(page, site.url, **terms)
    expect(page.locator("#link")).to_be_visible()
    with connected(game, other) as [watching]:
        watching.until(lambda state: state["players"][0]["presence"] == "here")
    other.join(game, name=WIDE_NAME)
    expect_ladder(page, ladder[0])
    assert_fits_every_screen(page)

    with connected(game, other) as [socket]:
        if ladder[1:]:
            page.keyboard.type(f"{ladder[1]}\n")
            expect(headline(page)).to_have_text("Their turn")
            assert_fits_every_screen(page)
            socket.play(*ladder[1:])
        expect_ladder(page, *ladder)
        press(page, "Hint")
        expect(page.get_by_role("button", name="Show word")).to_be_visible()
        if mode != "coop":
            assert socket.ask("offer_tie")["ok"]
            expect(page.get_by_role("button", name="Accept tie")).to_be_visible()
        lengthen_the_notice(page)
        assert_fits_every_screen(page)


@pytest.mark.parametrize("path", ["/daily", "/challenge/stacking/blinking"])
def test_a_game_for_one_fits_with_the_lesson_and_with_a_hint(site, open_page, path):
    page = open_page(site.url + path, PHONE)
    expect(page.locator("#keys")).to_be_visible()
    assert_fits_every_screen(page)
    press(page, "Hint")
    expect(page.get_by_role("button", name="Show word")).to_be_visible()
    lengthen_the_notice(page)
    assert_fits_every_screen(page)


def test_on_a_screen_too_short_for_it_the_page_scrolls_and_nothing_is_covered(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm", PHONE)
    page.set_viewport_size({"width": 320, "height": 280})
    expect(page.locator("#keys")).to_be_visible()
    faults = page.evaluate(FAULTS, NEEDED)
    assert faults
    assert all(fault.endswith("is out of view") for fault in faults)
    page.get_by_role("button", name="Enter").scroll_into_view_if_needed()
    expect(page.get_by_role("button", name="Enter")).to_be_in_viewport()


def test_a_race_fits_with_hints_a_tie_offer_and_an_absent_opponent(site, open_page):
    page, other = open_page(device=PHONE), site.visitor()
    game = open_invitation(page, site.url, mode="race", start="stacking", target="blinking")
    with connected(game, other) as [watching]:
        watching.until(lambda state: state["players"][0]["presence"] == "here")
    other.join(game, name="W" * 12)
    with connected(game, other) as [socket]:
        assert socket.ask("offer_tie")["ok"]
    site.backdate("play_seat", "left_at", by=timedelta(minutes=6), game_id=game, number=2)
    press(page, "Hint")

    for name in ("Show word", "Accept tie", "Nudge"):
        expect(page.get_by_role("button", name=name)).to_be_visible()
    assert_fits_every_screen(page)


def test_a_clue_fits_and_is_the_largest_text(site, open_page):
    page = open_page(f"{site.url}/challenge/cold/warm?mode=clued", PHONE)
    expect(page.locator("#clue")).not_to_be_empty()
    assert_fits_every_screen(page)
    largest = """() => [...document.querySelectorAll("body *")]
      .filter((each) => each.offsetParent && [...each.childNodes].some((node) => node.data?.trim()))
      .sort((...two) => two.map((each) => parseFloat(getComputedStyle(each).fontSize)).reduce((a, b) => b - a))[0].id"""  # noqa: E501
    for width, height in [
        *SCREENS,
        (390, 844),
        (820, 1180),
        (1366, 650),
        (1280, 800),
        (1920, 1080),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(largest) == "clue", (width, height)
