from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import expect_ladder, headline, play, post, press


def test_a_quick_match_and_a_watcher_from_the_lobby(site, open_page):
    watcher = open_page(f"{site.url}/lobby", device=PHONE)
    pages = [open_page(site.url), open_page(site.url, device=PHONE)]
    for page in pages:
        page.get_by_role("link", name="Find a Duel").click()
    for page in pages:
        expect(page.locator("#board")).to_be_visible()
    assert pages[0].url == pages[1].url
    game = pages[0].url.rpartition("/")[2]

    watcher.locator(f'a[href="/games/{game}"]').click()
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    expect(watcher.locator("#actions")).to_be_hidden()
    [(start, step)] = site.sql("SELECT start, solution ->> 1 FROM play_game WHERE id = ?", game)
    play(next(page for page in pages if headline(page).inner_text() == "Your turn"), step)
    expect_ladder(watcher, start, step)
    for path in ("lobby", "leaderboard"):
        watcher.goto(f"{site.url}/{path}")
        assert_well_made(watcher)


def test_someone_alone_is_offered_a_bot(site, open_page):
    page = open_page(device=PHONE)
    page.clock.install()
    page.goto(f"{site.url}/match/race")
    expect(page.get_by_role("button", name="Play a bot instead")).to_be_hidden()
    page.clock.fast_forward(15_000)
    press(page, "Play a bot instead")
    expect(page.locator("#seats")).to_contain_text("Medium bot")


def test_a_banned_player_is_told_once_and_offered_nothing(site, open_page):
    page = open_page(site.url)
    post(page, "/api/me", name="Soon banned")
    site.sql("UPDATE players_player SET is_active = FALSE WHERE name = 'Soon banned'")
    page.clock.install()
    page.goto(f"{site.url}/match/duel")
    expect(page.locator("#search-status")).to_contain_text("banned")
    page.evaluate("window.asked = 0; window.fetch = () => new Promise(() => asked++); 0")
    page.clock.run_for(20_000)
    assert page.evaluate("asked") == 0
    expect(page.locator("#bot-offer")).to_be_hidden()
