"""Driving the game page as a player would."""

from playwright.sync_api import expect

from tests.support.browser import assert_well_made
from tests.support.classic import puzzle


def post(page, path, **fields):
    """Call the API with the page's own cookies, from a page of the site."""
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")
    url = page.evaluate("path => new URL(path, location).href", path)
    response = page.request.post(url, data=fields, headers={"X-CSRFToken": token})
    assert response.ok, response.text()
    return response.json()


def visitor_behind(page, site):
    """A script that is the same player as the page."""
    visitor = site.visitor()
    visitor.http.cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    return visitor


def tap_twice(page, name):
    """As a finger does, whatever the first tap makes of the button."""
    button(page, name).hover()  # waits until it takes taps
    box = button(page, name).bounding_box()
    page.mouse.click(box["x"] + 10, box["y"] + 10)
    page.wait_for_timeout(50)
    page.mouse.click(box["x"] + 10, box["y"] + 10)


def stop_time(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)


def open_invitation(page, origin, **fields):
    """Make a Classic game and open its page. Returns the game's id."""
    page.goto(origin)
    game = post(page, "/api/games", **puzzle(**fields))["id"]
    page.goto(f"{origin}/games/{game}")
    return game


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name (optional)").fill(name)
    page.get_by_role("button", name="Join").click()
    expect(page.locator("#board")).to_be_visible()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def headline(page):
    return page.get_by_role("heading", level=1)


def play(page, word):
    """Wait for the turn, then type a word and Enter without clicking anywhere."""
    expect(headline(page)).to_have_text("Your turn")
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def expect_ladder(page, *words):
    """The words as a screen reader hears them, each after the name of who played it."""
    expect(page.locator("#rungs > li > .spoken:first-child")).to_contain_text(list(words))
    expect(page.locator("#rungs > li")).to_have_count(len(words))


def assert_well_made_in_both_themes(page):
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        assert_well_made(page)


def start_game(page, origin, mode, who="A friend", **fields):
    """Fills in /play, whose fields are given by their labels with _ for a space."""
    page.goto(f"{origin}/play")
    form = page.get_by_role("main")
    form.get_by_role("radio", name=who).check()
    form.get_by_role("radio", name=mode).check()
    form.get_by_text("Clock, hints and more").click()
    for label, value in fields.items():
        field = form.get_by_label(label.replace("_", " "))
        is_choice = field.evaluate("field => field.tagName") == "SELECT"
        field.select_option(value) if is_choice else field.fill(value)
    press(page, "Start the game")


def open_own_dialog(page):
    if page.get_by_role("button", name="Menu").is_visible():
        press(page, "Menu")
    page.get_by_role("navigation", name="Site").get_by_role("button").click()
    return page.get_by_role("dialog", name="Your face and name")
