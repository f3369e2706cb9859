"""From an offer of push messages to the game that one leads back to."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.classic import connected
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    headline,
    open_invitation,
    play,
    post,
    press,
    tap_twice,
    visitor_behind,
)
from tests.support.push_service import PushService
from tests.support.service_worker import (
    click_notification,
    deliver_push,
    notifications,
    wait_for_worker,
)
from tests.support.site import Site
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

# Chromium would ask Google for a subscription, so it is given one at the tests' own service.
SUBSCRIBE_AT = """subscription => {
  const made = {
    endpoint: subscription.endpoint,
    toJSON: () => subscription,
    unsubscribe: async () => localStorage.removeItem("key"),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.getItem("key") ? made : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("key", applicationServerKey);
    return made;
  };
}"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(service, tmp_path_factory):
    folder = tmp_path_factory.mktemp("push") / "site"
    with Site(folder, LADDER_PUSH_ORIGINS=service.origin) as running:
        yield running


@pytest.fixture
def device(service):
    return service.device()


@pytest.fixture
def open_with_push(open_page, device):
    def open_(**options):
        page = open_page(permissions=["notifications"], timezone_id="Asia/Tokyo", **options)
        page.context.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(device.subscription)})")
        return page

    return open_


def offer(page):
    return page.get_by_role("form", name="Notifications")


def stored(site, device):
    query = "SELECT daily_at, time_zone FROM notifications_subscription WHERE endpoint = ?"
    return [(time and str(time), zone) for time, zone in site.sql(query, device.endpoint)]


def set_status(site, device, status):
    query = "UPDATE notifications_subscription SET status = ? WHERE endpoint = ?"
    site.sql(query, status, device.endpoint)


def begin(site, page):
    game, rival = open_invitation(page, site.url, name="Ada"), site.visitor()
    rival.join(game, name="<i>Bo</i>")
    expect(headline(page)).to_have_text("Your turn")
    return game, rival


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def accept_after_a_move(site, page):
    game, rival = begin(site, page)
    expect(page.locator("#seats")).to_contain_text("away", ignore_case=True)
    expect(offer(page)).to_be_hidden()
    play(page, "cot")
    expect(offer(page)).to_be_visible()
    assert_well_made(page)
    tap_twice(page, "Notify me")
    expect(page.get_by_text("We will tell you")).to_be_visible()
    return game, rival


def test_an_offer_is_accepted_and_a_push_leads_back_to_the_game(site, open_with_push, device):
    page = open_with_push(device=PHONE)
    game, rival = accept_after_a_move(site, page)
    assert page.evaluate("localStorage.getItem('key')") == rival.get("/api/push").json()["key"]
    page.goto(f"{site.url}/about")

    with connected(game, rival) as [socket]:
        socket.play("cot", "hot")
    [message] = device.messages(1)
    [shown] = deliver_push(page, message)
    action, url = click_notification(page)

    assert shown["body"].startswith("<i>Bo</i> played HOT.")
    assert (action, url) == ("open", f"{site.url}/games/{game}")
    page.goto(url)
    play(page, "hat")
    expect(page.locator("#seats")).to_contain_text("away", ignore_case=True)
    expect(offer(page)).to_be_hidden()


def test_a_hidden_tab_shows_the_notification_itself(site, open_with_push):
    page = open_with_push()
    game, rival = accept_after_a_move(site, page)
    set_hidden(page, True)
    page.evaluate(
        """() => {
          const show = ServiceWorkerRegistration.prototype.showNotification;
          ServiceWorkerRegistration.prototype.showNotification = async function (...given) {
            await show.apply(this, given);
            window.shown = true;
          };
        }"""
    )

    with connected(game, rival) as [socket]:
        socket.play("cot", "hot")

    wait_until(lambda: page.evaluate("window.shown"))
    assert [each["title"] for each in notifications(page)] == ["Your turn"]
    assert click_notification(page) == ("focus", page.url)


def test_a_phone_that_is_put_away_leaves_the_game_and_so_is_pushed_to(site, open_with_push, device):
    page = open_with_push(device=PHONE)
    game, rival = accept_after_a_move(site, page)

    with connected(game, rival) as [socket]:
        set_hidden(page, True)
        socket.until(lambda state: state["players"][0]["presence"] == "away")
        socket.play("cot", "hot")
    assert device.titles(1) == ["Your turn"]
    set_hidden(page, False)

    expect(headline(page)).to_have_text("Your turn")


def test_a_hidden_tab_tells_of_a_rematch_before_it_goes_there(site, open_with_push):
    page = open_with_push()
    game, rival = accept_after_a_move(site, page)
    with connected(game, rival) as [socket]:
        socket.ask("resign")
        press(page, "Rematch")
        socket.until(rematch_offer=1)
        set_hidden(page, True)
        socket.ask("rematch")
        url = f"{site.url}/games/{socket.until(lambda state: state['rematch'])['rematch']}"

    expect(page).to_have_url(url)
    [shown] = notifications(page)
    assert (shown["title"], shown["url"]) == ("The rematch has begun", url)


def test_a_result_that_a_hidden_phone_missed_is_in_the_inbox_with_no_push(site, open_page):
    page = open_page(device=PHONE)
    game, rival = begin(site, page)
    with connected(game, rival) as [socket]:
        set_hidden(page, True)
        socket.until(lambda state: state["players"][0]["presence"] == "away")
        socket.ask("resign")

    page.goto(site.url)

    expect(page.get_by_role("region", name="Your games")).to_contain_text("You won")


def test_an_offer_left_open_keeps_a_reminder_set_meanwhile(site, open_with_push, device):
    page = open_with_push()
    begin(site, page)
    play(page, "cot")
    expect(offer(page)).to_be_visible()
    settings = page.context.new_page()
    settings.goto(f"{site.url}/notifications")
    settings.get_by_role("checkbox").check()
    press(settings, "Turn on")
    expect(settings.get_by_role("status")).to_contain_text("08:00")

    press(page, "Notify me")

    expect(page.get_by_text("We will tell you")).to_be_visible()
    assert stored(site, device) == [("08:00:00", "Asia/Tokyo")]


def test_not_now_is_remembered(site, open_with_push, device):
    page = open_with_push()
    begin(site, page)
    play(page, "cot")
    press(page, "Not now")

    begin(site, page)
    play(page, "cot")

    expect(page.locator("#seats")).to_contain_text("away", ignore_case=True)
    page.wait_for_load_state("networkidle")
    expect(offer(page)).to_be_hidden()
    assert stored(site, device) == []


PLAYED_YESTERDAY = """
import datetime as dt
from django.utils import timezone
from games.daily.models import Attempt
from games.engine.modes import MODES
from games.play.models import Game
from games.players.models import Player
from games.puzzles.models import Puzzle
puzzle, yesterday = Puzzle(start="lead", target="gold"), timezone.now() - dt.timedelta(days=1)
puzzle.save()
game = Game.of(MODES["solo"], puzzle, status="over")
game.save()
player = Player.objects.get(name="Came yesterday")
Attempt.objects.create(puzzle=puzzle, player=player, game=game, ended_at=yesterday)
"""


def test_a_reminder_is_offered_on_a_second_day_and_changed_in_one_place(
    site, open_with_push, device
):
    page = open_with_push(device=PHONE)
    page.goto(f"{site.url}/daily")
    post(page, "/api/me", name="Came yesterday")
    site.shell(PLAYED_YESTERDAY)
    press(page, "Give up")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    offer(page).get_by_label("At").fill("07:30")
    assert_well_made_in_both_themes(page)
    press(page, "Remind me")
    expect(page.get_by_text("We will tell you")).to_be_visible()
    assert stored(site, device) == [("07:30:00", "Asia/Tokyo")]

    offer(page).get_by_role("link", name="Notifications").click()
    status = page.get_by_role("status")
    expect(status).to_have_text("On for this device, with a reminder at 07:30.")
    assert_well_made_in_both_themes(page)
    page.get_by_role("checkbox").uncheck()
    press(page, "Save")
    expect(status).to_have_text("On for this device.")
    assert stored(site, device) == [(None, "UTC")]
    press(page, "Turn off")

    expect(status).to_have_text("Off for this device.")
    assert stored(site, device) == []
    expect(button(page, "Turn off on every device")).to_be_hidden()


def turn_on_with_a_reminder(site, page):
    page.goto(f"{site.url}/notifications")
    page.get_by_role("checkbox").check()
    press(page, "Turn on")
    expect(page.get_by_role("status")).to_contain_text("08:00")


def test_the_worker_renews_a_subscription_with_its_reminder(site, service, open_with_push, device):
    page, renewed = open_with_push(), service.device()
    turn_on_with_a_reminder(site, page)

    wait_for_worker(page).evaluate(
        """subscription => {
          PushManager.prototype.subscribe = async () => subscription;
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
        }""",
        renewed.subscription,
    )

    wait_until(lambda: stored(site, renewed))
    assert (stored(site, device), stored(site, renewed)) == ([], [("08:00:00", "Asia/Tokyo")])


def test_any_page_renews_an_expired_subscription(site, service, open_with_push, device):
    page, renewed = open_with_push(), service.device()
    turn_on_with_a_reminder(site, page)
    set_status(site, device, "expired")
    page.add_init_script(f"({SUBSCRIBE_AT})({json.dumps(renewed.subscription)})")

    page.goto(f"{site.url}/about")

    wait_until(lambda: stored(site, renewed))
    assert (stored(site, device), stored(site, renewed)) == ([], [("08:00:00", "Asia/Tokyo")])


def test_a_refused_device_is_not_said_to_be_on(site, open_with_push, device):
    page = open_with_push(device=PHONE)
    turn_on_with_a_reminder(site, page)
    set_status(site, device, "refused")

    page.reload()

    expect(page.get_by_role("status")).to_have_text("Notifications are not reaching this device.")
    assert_well_made_in_both_themes(page)


def test_a_reminder_reloads_a_daily_page_that_was_left_open(site, open_with_push):
    page = open_with_push()
    page.goto(f"{site.url}/about")
    wait_for_worker(page)
    page.goto(f"{site.url}/daily")
    page.evaluate("document.querySelector('#headline').textContent = 'Yesterday'")
    deliver_push(page, {"title": "Today's puzzle", "url": "/daily"})

    assert click_notification(page) == ("focus", f"{site.url}/daily")

    expect(headline(page)).not_to_have_text("Yesterday")


def test_a_result_in_a_hidden_tab_is_listed_until_the_tab_is_looked_at(site, open_page):
    page = open_page()
    game, rival = begin(site, page)
    ada = visitor_behind(page, site)
    set_hidden(page, True)
    with connected(game, rival) as [socket]:
        socket.ask("resign")
    expect(page.locator("#result")).to_be_visible()
    assert game in ada.get("/").text

    with page.expect_response("**/api/inbox/seen"):
        set_hidden(page, False)

    assert game not in ada.get("/").text


def test_a_resumed_home_page_lists_a_new_room_and_a_tie_offer(site, open_page):
    page = open_page(device=PHONE)
    game, rival = begin(site, page)
    page.goto(site.url)
    set_hidden(page, True)
    visitor_behind(page, site).post("/api/rooms", title="Year 4")
    with connected(game, rival) as [socket]:
        socket.ask("offer_tie")

    set_hidden(page, False)

    expect(page.get_by_role("region", name="Your games")).to_contain_text("Year 4")
    expect(page.get_by_role("region", name="Your games")).to_contain_text("Tie offered")


def test_an_iphone_is_told_to_install_the_site_first(site, open_with_push):
    page = open_with_push(device=PHONE, user_agent=IPHONE)
    begin(site, page)
    play(page, "cot")
    expect(offer(page).get_by_role("link", name="Show me how")).to_be_visible()
    expect(button(page, "Notify me")).to_be_hidden()

    page.goto(f"{site.url}/notifications")

    expect(page.get_by_role("link", name="Add it to your home screen")).to_be_visible()
    expect(button(page, "Turn on")).to_be_hidden()


def test_the_home_page_catches_up_when_it_is_looked_at_again(site, open_page):
    page = open_page(device=PHONE)
    game, rival = begin(site, page)
    page.goto(site.url)
    games = page.get_by_role("region", name="Your games")
    expect(games).to_contain_text("Your turn")
    set_hidden(page, True)
    with connected(game, rival) as [socket]:
        socket.ask("resign")

    set_hidden(page, False)

    expect(games).to_contain_text("You won")
    assert_well_made_in_both_themes(page)
    press(page, "Clear finished games")
    expect(games).to_be_hidden()
