"""The system's own Firefox and WebKit, which Playwright drives only in builds of its own.

Debian has no geckodriver, so Firefox is driven by Marionette, whose calls are much like Selenium's.
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.support.waiting import free_port, wait_until


class Window:
    """A player's few acts, in either driver."""

    def __init__(self, driver, *, visit, back):
        self.driver, self.visit, self.back = driver, visit, back

    def read(self, selector, attribute="innerText"):
        """None unless the element is shown."""
        found = f"const found = document.querySelector({json.dumps(selector)})"
        script = f"{found}; return found?.getClientRects().length ? found.{attribute} : null"
        return self.driver.execute_script(script)

    def expect(self, selector, text=""):
        wait_until(lambda: (shown := self.read(selector)) is not None and text in shown)

    def resize(self, width, height):
        self.driver.set_window_rect(width=width, height=height)

    def click(self, selector):
        found = self._find(selector)
        wait_until(lambda: self.read(".taps-paused") is None)
        found.click()

    def play(self, word):
        self._find("#word").send_keys(word + webdriver.Keys.ENTER)

    def _find(self, selector):
        self.expect(selector)
        return self.driver.find_element("css selector", selector)


@contextmanager
def firefox(folder):
    program = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("This needs Firefox: put it on PATH, or set FIREFOX to its path.")
    log = str(folder / "firefox.log")
    driver = Marionette(
        bin=program, port=free_port(), headless=True, workspace=str(folder), gecko_log=log
    )
    try:
        driver.start_session()
        yield Window(driver, visit=driver.navigate, back=driver.go_back)
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("This needs WebKitWebDriver and Xvfb.")
    with _display() as display:
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"),
            env={**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(folder)},
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield Window(driver, visit=driver.get, back=driver.back)


@contextmanager
def _display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
