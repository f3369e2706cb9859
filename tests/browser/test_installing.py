"""The service worker, and the site on a home screen."""

import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, find_chromium
from tests.support.pages import (
    assert_well_made_in_both_themes,
    headline,
    open_invitation,
    post,
    press,
)
from tests.support.service_worker import (
    click_notification,
    deliver_push,
    notifications,
    wait_for_worker,
)
from tests.support.site import Site
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def page(site, open_page):
    page = open_page(f"{site.url}/about", PHONE, permissions=["notifications"])
    wait_for_worker(page)
    return page


def test_a_newer_message_about_a_game_replaces_the_older_and_alerts_again(site, page):
    one, two = f"{site.url}/games/one", f"{site.url}/games/two"
    deliver_push(page, {"title": "Bo joined", "body": "", "url": one})
    deliver_push(page, {"title": "Cy joined", "body": "", "url": two})

    title, body = "<b>Bø</b> & 🎲 moved", "<img src=x>"
    shown = deliver_push(page, {"title": title, "body": body, "url": "/games/one"})

    assert sorted(shown, key=lambda each: each["url"]) == [
        {"title": title, "body": body, "url": one, "renotify": True},
        {"title": "Cy joined", "body": "", "url": two, "renotify": True},
    ]


@pytest.mark.parametrize("data", ["", "{", "null", {"title": 7}, {"title": "a", "url": "http://"}])
def test_a_push_with_no_message_still_shows_something(site, page, data):
    [shown] = deliver_push(page, data)

    assert (shown["title"], shown["url"]) == ("Word Ladder", f"{site.url}/")
    assert shown["body"] == "There is something new for you."


def test_a_click_opens_the_game_or_finds_the_window_that_has_it(site, page):
    link = f"{site.url}/games/{open_invitation(page, site.url)}"
    message = {"title": "Your turn", "url": link.replace("127.0.0.1", "localhost")}
    deliver_push(page, message)
    assert click_notification(page) == ("focus", link)
    wait_until(lambda: notifications(page) == [])

    page.goto(site.url)
    deliver_push(page, message)
    assert click_notification(page) == ("open", link)


def test_a_script_that_runs_after_the_page_has_loaded_still_starts_the_worker(site, open_page):
    page = open_page()
    late = "addEventListener('load', () => setTimeout(() => import(import.meta.url + '?late')))"
    page.route(
        "**/bundle.js", lambda route: route.fulfill(body=late, content_type="text/javascript")
    )

    page.goto(f"{site.url}/about")

    wait_until(lambda: page.evaluate("navigator.serviceWorker.controller?.state") == "activated")


def test_a_page_that_was_loading_as_the_worker_began_is_found_and_served_too(site, open_page):
    page, held, link = open_page(permissions=["notifications"]), [], f"{site.url}/about"
    page.route(link, lambda route: held.append(route))
    page.evaluate("url => { location = url }", link)
    other = page.context.new_page()
    other.goto(site.url)
    wait_for_worker(other)
    held.pop().continue_()
    page.wait_for_url(link)
    page.unroute(link)
    assert page.evaluate("navigator.serviceWorker.controller") is None

    deliver_push(page, {"title": "Your turn", "url": link})

    assert click_notification(page) == ("focus", link)
    assert page.reload().from_service_worker


def test_with_no_network_a_page_says_so_and_comes_back_by_itself(own_site, open_page):
    page = open_page(f"{own_site.url}/about", PHONE)
    wait_for_worker(page)
    own_site.kill()

    page.reload()
    expect(headline(page)).to_have_text("You are offline")
    assert_well_made_in_both_themes(page)
    with page.expect_navigation():
        press(page, "Try again")
    expect(headline(page)).to_have_text("You are offline")

    own_site.start()
    expect(headline(page)).to_have_text("Rules and credits")


def test_after_an_upgrade_the_next_load_runs_the_new_scripts(tmp_path, open_page):
    copy = tmp_path / "copy"
    for folder in ("ladder_site", "static", "templates"):
        shutil.copytree(settings.ASSETS_DIR / folder, copy / folder)
    with Site(tmp_path / "site", PYTHONPATH=str(copy)) as site:
        page = open_page(site.url)
        old = wait_for_worker(page)
        assert page.reload().from_service_worker
        assert page.evaluate("window.upgraded") is None

        site.kill()
        for script in ("static/site/bundle.js", "templates/pages/service-worker.js"):
            with (copy / script).open("a") as file:
                file.write("globalThis.upgraded = true;")
        site.start()

        assert page.goto(site.url).from_service_worker
        assert page.evaluate("window.upgraded") is True
        wait_until(lambda: page.evaluate("true") and {*page.context.service_workers} - {old})
        assert wait_for_worker(page).evaluate("self.upgraded") is True
        assert page.evaluate("caches.keys()") == []


def test_forms_redirects_and_downloads_work_under_the_worker(site, page):
    code = post(page, "/api/rooms")["code"]
    assert page.goto(f"{site.url}/join?code={code}").from_service_worker
    expect(page).to_have_url(f"{site.url}/rooms/{code}")
    with page.expect_download() as download:
        page.evaluate("path => { location = path }", f"/rooms/{code}/results.csv")
    assert "round,start,target" in download.value.path().read_text()

    page.goto(f"{site.url}/admin/")
    page.get_by_label("Username").fill("nobody")
    page.get_by_label("Password").fill("wrong")
    page.get_by_label("No, leave them behind").check()
    press(page, "Log in")
    expect(page.locator(".errornote")).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_guest_is_led_through_an_account_and_back_to_installing(site, open_page, device):
    page = open_page(site.url, device, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_1)")
    name = f"installer{device['viewport']['width']}"
    page.get_by_role("link", name="Install", exact=True).click()
    steps = page.get_by_role("region", name="iPhone and iPad")
    expect(steps).to_contain_text("Keep your streak first.")
    expect(page.get_by_text("You are using the installed site")).to_be_hidden()
    assert_well_made_in_both_themes(page)

    steps.get_by_role("link", name="make an account").click()
    page.get_by_label("Username").fill(name)
    for field in page.locator("main [type=password]").all():
        field.fill("correct horse battery")
    field.press("Enter")

    expect(steps).to_contain_text(f"sign in there as {name}")


def test_the_install_button_takes_up_the_browsers_offer(site, open_page):
    page = open_page(f"{site.url}/install")
    page.evaluate(
        """() => {
          const prompt = () => dispatchEvent(new Event("appinstalled"));
          dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
        }"""
    )

    press(page, "Install")

    expect(page.get_by_role("status")).to_contain_text("Installed.")


@pytest.fixture
def installed(site, browser, tmp_path):
    """The window of the site, once Chromium has installed it. A private window cannot."""
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=find_chromium(),
        args=["--disable-quic", "--user-agent=Mozilla/5.0 (iPhone)"],
        env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)},  # where its launcher is put
        **PHONE,
    ) as context:
        [tab], app = context.pages, {"manifestId": f"{site.url}/"}
        tab.goto(f"{site.url}/about")
        session = context.new_cdp_session(tab)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        session.send("PWA.install", app)
        session.send("PWA.changeAppUserSettings", app | {"displayMode": "standalone"})
        with context.expect_page() as window:
            session.send("PWA.launch", app)
        yield window.value
        session.send("PWA.uninstall", app)


def test_once_installed_it_opens_on_todays_puzzle_and_your_games(site, installed):
    expect(installed).to_have_url(f"{site.url}/")
    expect(installed.get_by_text("Played in your browser before?")).to_be_in_viewport()

    for _ in range(6):
        open_invitation(installed, site.url)
    installed.goto(site.url)

    for name in ("Play today's puzzle", "CAT to DOG"):
        expect(installed.get_by_role("link", name=name).first).to_be_in_viewport(ratio=1)
    expect(installed.get_by_role("link", name="install")).to_have_count(0)
    assert_well_made_in_both_themes(installed)
