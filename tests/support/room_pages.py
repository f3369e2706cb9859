"""Driving a room's pages as a member would."""

from playwright.sync_api import expect

from tests.support.pages import post


def open_room(page, origin, host_plays=False, **fields):
    """Make a room and open its page. Returns its code."""
    page.goto(origin)
    code = post(page, "/api/rooms", host_plays=host_plays, **fields)["code"]
    page.goto(f"{origin}/rooms/{code}")
    return code


def enter(page, name):
    """From a room's invitation."""
    page.get_by_role("main").get_by_label("Your name", exact=True).fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#members")).to_contain_text(name)
    return page


def climb(page, *words):
    expect(page.locator("#board")).to_be_visible()
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def verdict(page):
    return page.locator("#verdict")


def standings(page, **points):
    expect(page.locator("#members .name")).to_have_text(list(points))
    expect(page.locator("#members .points")).to_have_text([str(each) for each in points.values()])
