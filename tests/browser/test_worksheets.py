import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import PHONE
from tests.support.pages import post, press

pytestmark = pytest.mark.slow

LONG_CLUE = ("What a warm woman would wear when the weather was windy, wet. " * 2)[:120]


def ladder(size, letters):
    words = [
        "".join("wm"[n > at] if n <= 12 else "wm"[at >= n - 12] for at in range(letters))
        for n in range(size)
    ]
    return {"words": words, "clues": [LONG_CLUE] * size, "title": "Wide words " * 7}


def test_the_longest_ladders_and_clues_fit_their_sheets(site, open_page):
    page = open_page(site.url, PHONE)
    slug = post(page, "/api/packs", puzzles=[ladder(15, 12), ladder(7, 6), ladder(7, 12)])["slug"]

    page.goto(f"{site.url}/worksheet?pack={slug}&two=on&bank=on")
    page.evaluate("document.fonts.ready")

    for paper in ("A4", "Letter"):
        whole, halves, key = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert [sheet.extract_text().count("woman") for sheet in (whole, halves)] == [28, 24]
        assert "Answer key" in key.extract_text()


def test_a_picked_set_is_kept_as_a_pack_and_reworded_there(site, open_page):
    page = open_page(f"{site.url}/worksheet?length=3&count=2")

    press(page, "keep these as a pack")
    page.get_by_label("Clue for word 2", exact=True).fill("In my own words")
    press(page, "Print")

    expect(page.locator(".sheet").first).to_contain_text("In my own words")
    expect(page.locator(".sheet")).to_have_count(3)
