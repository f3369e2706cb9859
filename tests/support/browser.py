"""Real browsers. Each page has a context, and so cookies, of its own."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROW_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

expect.set_options(timeout=15_000)


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


# By module: Playwright keeps an event loop running, under which Django refuses to use a database.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("Browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])


@pytest.fixture
def open_page(browser):
    """Opens a page in a new context. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_(url=None, device=DESKTOP, **options):
        context = browser.new_context(**device, **{"reduced_motion": "reduce", **options})
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note)
        contexts.append(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


def assert_well_made(page):
    """No accessibility violation, and no sideways scrolling."""
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
