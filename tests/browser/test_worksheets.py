import io

import pytest
from pypdf import PdfReader

from tests.support.browser import PHONE
from tests.support.pages import post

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
