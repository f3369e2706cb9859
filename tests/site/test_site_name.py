"""The name and the contact address that a host sets."""

from pathlib import Path

import pytest
from django.conf import settings as site_settings
from playwright.sync_api import expect

from ladder_site import environment
from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import open_invitation, press
from tests.support.site import Site

NAME = """<i>Zoë's</i> "Rungs" & Rails, Room 12"""


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("host+ladder@example.org", "mailto:host+ladder@example.org"),
        ("mailto:host@example.org", "mailto:host@example.org"),
        ("who?@example.org", "mailto:who%3F@example.org"),
        ("https://example.org/contact?about=ladder", "https://example.org/contact?about=ladder"),
    ],
)
def test_a_contact_is_an_email_address_or_a_web_page(typed, link):
    assert environment.contact_link(typed) == link


@pytest.mark.parametrize(
    "typed", ["javascript:alert(1)", "javascript://example.org", "example.org", "a@b", "https://["]
)
def test_any_other_contact_is_refused(typed):
    with pytest.raises(ValueError, match="must look like"):
        environment.contact_link(typed)


@pytest.mark.parametrize(
    ("name", "why"), [("x" * 41, "at most 40"), ("a\rb", "one line"), ("a\udcffb", "one line")]
)
def test_a_name_is_one_short_line(name, why):
    with pytest.raises(ValueError, match=why):
        environment.site_name(name)


def test_no_template_or_script_has_a_name_of_its_own():
    assets = Path(site_settings.ASSETS_DIR)
    files = [*assets.glob("templates/**/*.*"), *assets.glob("static/**/*.js")]
    assert [file for file in files if "Word Ladder" in file.read_text()] == []


@pytest.mark.slow
def test_the_name_is_shown_everywhere_as_text(tmp_path, open_page):
    with Site(tmp_path / "site", LADDER_SITE_NAME=NAME, LADDER_CONTACT="a@example.org") as site:
        page = open_page(device=PHONE)
        for path in ("/no-such-page", "/account/sign-in", "/"):
            page.goto(site.url + path)
            assert page.title().endswith(NAME)
            expect(page.locator(".brand")).to_have_text(NAME)
            contact = page.get_by_role("link", name="Contact")
            expect(contact).to_have_attribute("href", "mailto:a@example.org")
        for tag in ("og:title", "og:site_name"):
            expect(page.locator(f"[property='{tag}']")).to_have_attribute("content", NAME)
        assert_well_made(page)

        open_invitation(page, site.url)
        expect(page).to_have_title(f"Invite a friend · {NAME}")

        page.goto(f"{site.url}/daily")
        press(page, "Give up")
        page.locator("#confirm-yes").click()
        shared = page.get_by_role("button", name="Share").get_attribute("data-shares")
        assert shared.startswith(f"{NAME} #1: ")

        page.goto(f"{site.url}/admin/")
        expect(page.locator("#site-name")).to_have_text(NAME)
        assert page.title().endswith(NAME)
