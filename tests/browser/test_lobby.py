import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import expect_ladder, headline, open_invitation, play, post, press
from tests.support.relay import Relay
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def test_a_quick_match_and_a_watcher_from_the_lobby(site, open_page):
    watcher = open_page(f"{site.url}/lobby", device=PHONE)
    pages = [open_page(f"{site.url}/play"), open_page(f"{site.url}/play", device=PHONE)]
    for page in pages:
        page.get_by_role("link", name="Find a Duel").click()
    for page in pages:
        expect(page.locator("#board")).to_be_visible()
    assert pages[0].url == pages[1].url
    game = pages[0].url.rpartition("/")[2]

    watcher.locator(f'a[href="/games/{game}"]').click()
    expect(watcher.get_by_text("You are watching this game.")).to_be_visible()
    expect(watcher.locator("#actions")).to_be_hidden()
    expect(pages[0].locator("#terms")).to_contain_text("Duel · not rated")
    [(start, step)] = site.sql("SELECT start, solution ->> 1 FROM play_game WHERE id = ?", game)
    play(next(page for page in pages if headline(page).inner_text() == "Your turn"), step)
    expect_ladder(watcher, start, step)
    for path in ("lobby", "leaderboard"):
        watcher.goto(f"{site.url}/{path}")
        assert_well_made(watcher)
    pages[0].go_back()
    expect(pages[0]).to_have_url(f"{site.url}/play")


def reload_until(page, text):
    """The home page's knowledge of who is there is up to two seconds old."""
    wait_until(lambda: text in page.reload().text())


def test_the_first_two_people_on_a_new_site_find_each_other(own_site, open_page):
    first = open_page(own_site.url)
    offers = {
        "/lobby": "Invite a friend",
        "/leaderboard": "Invite a friend",
        "/play": "Start the game",
    }
    for path, offer in offers.items():
        first.goto(own_site.url + path)
        expect(first.get_by_role("button", name=offer)).to_be_visible()
        expect(first.locator("[href='/lobby'], [href='/leaderboard']")).to_have_count(0)
        assert_well_made(first)
    first.get_by_role("link", name="Find a Race").click()
    expect(first.get_by_role("button", name="Play a bot")).to_be_visible()

    watcher, second = open_page(f"{own_site.url}/lobby"), open_page(own_site.url, device=PHONE)
    expect(watcher.get_by_role("link", name="Someone is waiting for a Race")).to_be_visible()
    expect(watcher.get_by_role("button", name="Play a bot")).to_be_hidden()
    asked = []
    watcher.on("request", lambda request: asked.append(request.resource_type))
    reload_until(second, "Someone is waiting")
    second.get_by_role("link", name="Someone is waiting for a Race").click()
    for page in (first, second):
        expect(page.locator("#board")).to_be_visible()
    expect(watcher.locator("#games h2")).to_have_text(["Under way"])
    assert "fetch" not in asked


def test_someone_left_waiting_on_a_lively_site_is_offered_a_bot(site, open_page):
    site.visitor().make_game(mode="duel", bot="easy", public=True)
    page = open_page(site.url, device=PHONE)
    reload_until(page, 'href="/lobby"')
    page.clock.install()
    page.goto(f"{site.url}/match/race")
    expect(page.get_by_role("button", name="Play a bot")).to_be_hidden()
    page.clock.fast_forward(15_000)
    press(page, "Play a bot")
    expect(page.locator("#seats")).to_contain_text("Rusty")


def test_back_does_not_rejoin_the_queue_until_asked(site, open_page):
    page, joins = open_page(f"{site.url}/match/race"), []
    page.get_by_role("link", name="Stop looking").click()
    page.wait_for_url(f"{site.url}/")
    page.on("request", lambda request: request.method == "POST" and joins.append(request))
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("You are no longer in the queue.")
    assert joins == []
    with page.expect_websocket(lambda socket: "/ws/match" in socket.url):
        press(page, "Look again")
    assert len(joins) == 1


def status_a_second_later(page):
    page.clock.run_for(1000)
    return page.get_by_role("status").inner_text()


@pytest.mark.parametrize(
    ("path", "noticed_ms", "when_well"),
    [("/lobby", 19_000, ""), ("/match/duel", 8000, "Looking for someone who is waiting too…")],
    ids=["lobby", "match"],
)
def test_a_stalled_socket_is_noticed_and_replaced(site, open_page, path, noticed_ms, when_well):
    page = open_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    with Relay(site.port) as relay:
        with page.expect_websocket() as opened:
            page.goto(relay.url + path)
        # Each time that the network comes back the page pings, if its socket has opened.
        heard = []
        opened.value.on("framereceived", lambda frame: heard.append(frame))
        wait_until(lambda: page.evaluate("dispatchEvent(new Event('online'))") and heard)
        relay.stall()
        page.clock.run_for(noticed_ms)
        expect(page.get_by_role("status")).to_have_text("Connection lost. Reconnecting…")

        relay.recover()
        wait_until(lambda: status_a_second_later(page) == when_well)


def test_your_own_open_game_is_not_offered_to_you(own_site, open_page):
    page = open_page()
    game = open_invitation(page, own_site.url, public=True)
    wait_until(lambda: game in page.request.get(f"{own_site.url}/lobby").text())
    first_drawn = page.request.get(f"{own_site.url}/lobby").text()
    assert re.findall(r'"badge">(\w+)', first_drawn) == ["Yours"]
    assert "has-company" not in first_drawn

    lobby, ada = page.context.new_page(), own_site.visitor()
    lobby.goto(f"{own_site.url}/lobby")
    ada.make_game(mode="duel", bot="easy", public=True)
    expect(lobby.locator(".badge")).to_have_text(["Yours", "Watch"])
    expect(lobby.get_by_role("button", name="Play a bot")).to_be_visible()
    with ada.socket(ada.make_game(mode="duel", public=True)):
        expect(lobby.locator(".badge")).to_have_text(["Join", "Yours", "Watch"])
        expect(lobby.get_by_role("button", name="Play a bot")).to_be_hidden()


def test_your_own_search_is_not_offered_in_a_lobby_opened_before_it(site, open_page):
    lobby, other = open_page(f"{site.url}/lobby"), open_page(f"{site.url}/lobby")
    offer = "Someone is waiting for a Race"
    lobby.evaluate("dispatchEvent(new Event('blur'))")
    lobby.context.new_page().goto(f"{site.url}/match/race")
    for page in (other, lobby):  # which does not know yet that its viewer is now a guest
        expect(page.get_by_text(offer)).to_be_visible()
    lobby.evaluate("dispatchEvent(new Event('focus'))")

    expect(lobby.get_by_text("Waiting now")).to_have_count(0)
    site.visitor().make_game(mode="duel", bot="easy", public=True, name="Newly here")
    expect(lobby.get_by_text("Newly here")).to_be_visible()
    expect(lobby.get_by_text(offer)).to_have_count(0)
    expect(other.get_by_text(offer)).to_be_visible()


@pytest.mark.parametrize("path", ["/lobby", "/match/race"])
def test_a_page_that_is_told_the_site_is_busy_waits_and_comes_back(site, open_page, path):
    page, sockets = open_page(), []
    page.clock.install(time=0)
    page.clock.pause_at(1)
    page.route_web_socket("**/ws/**", lambda socket: sockets.append(socket))
    page.goto(site.url + path)
    wait_until(lambda: page.title() and sockets)
    sockets[0].close(code=4429)
    expect(page.get_by_role("status")).to_contain_text("busy")
    page.clock.run_for(4900)
    page.wait_for_timeout(200)
    assert len(sockets) == 1
    page.clock.run_for(5200)
    wait_until(lambda: page.title() and len(sockets) == 2)


def test_a_banned_player_is_told_once_and_offered_nothing(site, open_page):
    page = open_page(site.url)
    post(page, "/api/me", name="Soon banned")
    site.sql("UPDATE players_player SET is_active = FALSE WHERE name = 'Soon banned'")
    page.clock.install()
    page.goto(f"{site.url}/match/duel")
    expect(page.locator("#search-status")).to_contain_text("banned")
    expect(page.locator("h1")).to_have_text("Quick match")
    page.evaluate("window.asked = 0; window.fetch = () => new Promise(() => asked++); 0")
    page.clock.run_for(20_000)
    assert page.evaluate("asked") == 0
    expect(page.locator("#bot-offer")).to_be_hidden()
