"""A live room, as its host and its members use it."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_well_made
from tests.support.pages import (
    assert_well_made_in_both_themes,
    button,
    expect_ladder,
    post,
    press,
    tap_twice,
)
from tests.support.relay import Relay
from tests.support.room_pages import climb, enter, open_room, standings, verdict

pytestmark = pytest.mark.slow

WALL = {"viewport": {"width": 1920, "height": 1080}}


def start_round(page, start, target, mode="solo"):
    page.get_by_label("Your own words").check()
    page.get_by_label("Start word").fill(start)
    page.get_by_label("Target word").fill(target)
    page.get_by_role("combobox", name="Mode").select_option(mode)
    page.get_by_role("combobox", name="Clock").select_option("10 minutes")
    press(page, "Start the round")


def test_a_host_and_three_members_play_two_rounds_to_the_podium(site, open_page):
    host = open_page(site.url)
    press(host, "Host a room")
    link = host.get_by_label("The room's link").input_value()
    code = host.locator("#invite .code").text_content()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert_well_made_in_both_themes(host)
    with host.expect_popup() as opened:
        host.get_by_role("link", name="Open the screen for the wall").click()
    wall = opened.value
    wall.set_viewport_size(WALL["viewport"])

    ada = open_page(f"{site.url}/join", PHONE)
    assert_well_made(ada)
    ada.get_by_label("Room code").fill(f"{code[:3].lower()} - {code[3:]}")
    press(ada, "Join")
    assert_well_made(ada)
    enter(ada, "Ada")
    bo = enter(open_page(link), "Bo")
    expect(wall.locator("#crowd li")).to_have_text(["Ada", "Bo"])
    assert_well_made(wall)

    start_round(host, "cold", "warm")
    climb(bo, "cord", "core")
    expect(ada.locator("#board")).to_be_visible()
    assert_well_made_in_both_themes(ada)
    climb(ada, "cord", "card", "ward", "warm")
    expect(verdict(ada)).to_have_text("You did it in 4 steps · 13 points")
    expect(ada.locator("#members")).to_contain_text("COLD › CORD › CORE")
    assert_well_made_in_both_themes(ada)
    expect(wall.locator("#crowd li")).to_have_text(["Ada✓4", "Bo2"])
    assert_well_made(wall)
    for page in (wall, host):
        expect(page.locator("#members")).to_contain_text("2 steps so far")
        expect(page.locator("#members")).not_to_contain_text("CORD")
        expect(page.locator("#routes")).to_be_hidden()

    cy = enter(open_page(link), "Cy")
    bo.reload()
    expect_ladder(bo, "cold", "cord", "core")
    climb(bo, "care", "ware", "warm")
    expect(verdict(bo)).to_have_text("You did it in 5 steps · 11 points")
    climb(cy, "cord", "word", "worm", "warm")
    expect(wall.get_by_role("link", name="cord, 3 players")).to_be_visible()
    expect(wall.get_by_role("link", name="core, 1 player")).to_be_visible()
    standings(wall, Ada=13, Bo=11, Cy=11)
    assert_well_made_in_both_themes(wall)

    press(wall, "Start a round")
    start_round(wall, "cat", "dog", "clued")
    expect(cy.locator("#clue")).not_to_be_empty()
    expect(button(cy, "Undo")).to_be_hidden()
    [[answers]] = site.sql(
        "SELECT CAST(solution AS TEXT) FROM rooms_round WHERE room_id = ? AND number = 2", code
    )
    for page in (cy, bo):
        climb(page, *re.findall(r"\w+", answers)[1:])
        expect(verdict(page)).to_contain_text("You did it in 3")
    press(host, "End the round")
    host.locator("#confirm-yes").click()
    expect(verdict(ada)).to_have_text("The round is over")
    press(host, "Finish with the podium")

    podium = ["Cy 1st 24 points", "Bo 2nd 23 points", "Ada 3rd 13 points"]
    for page in (wall, ada):
        expect(page.locator("#podium li")).to_have_text(podium)
        expect(verdict(page)).to_have_text("Cy wins!")
        assert_well_made_in_both_themes(page)

    host.get_by_text("Settings and results").click()
    with host.expect_download() as download:
        host.get_by_role("link", name="Download the results").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [int(row["points"]) for row in rows] == [13, 11, 11, 0, 12, 13]


def test_the_host_renames_removes_lets_back_in_locks_and_hides_the_scores(site, open_page):
    host = open_page(device=PHONE)
    code = open_room(host, site.url)
    bo = open_page(host.url)
    enter(bo, "<b>Bo</b>")
    other = site.visitor()
    other.post(f"/api/rooms/{code}/join", name="Cy")
    post(host, f"/api/rooms/{code}/rounds", start="cat", target="dog")
    climb(bo, "cot", "dot", "dog")
    standings(bo, **{"<b>Bo</b>": 10, "Cy": 0})

    press(host, "Edit <b>Bo</b>")
    host.get_by_role("dialog").get_by_label("Name").fill("cy")
    press(host, "Rename")
    expect(host.get_by_role("dialog").get_by_role("alert")).to_contain_text("has that name")
    press(host, "Remove")
    expect(bo.get_by_role("status")).to_contain_text("The host has removed you")

    press(host, "Edit <b>Bo</b>")
    host.get_by_role("dialog").get_by_label("Name").fill("Bo")
    press(host, "Let back in")
    standings(host, Bo=10, Cy=0)
    standings(bo, Bo=10, Cy=0)

    host.get_by_text("Settings and results").click()
    host.get_by_label("Hide the scores").check()
    standings(bo, Bo=10, Cy="")
    host.get_by_label("Lock the room").check()
    expect(bo.locator("#invite")).to_contain_text("The room is locked", use_inner_text=True)
    expect(open_page(host.url).get_by_role("status")).to_contain_text("This room is locked")


def test_a_second_tap_on_start_makes_one_round_and_does_not_end_it(site, open_page):
    host = open_page()
    code = open_room(host, site.url)

    tap_twice(host, "Start the round")

    expect(button(host, "End the round")).to_be_visible()
    rounds = site.sql("SELECT number, ended_at FROM rooms_round WHERE room_id = ?", code)
    assert rounds == [(1, None)]


def test_a_new_round_takes_the_place_of_a_half_typed_word_and_an_open_question(site, open_page):
    page = open_page()
    code = open_room(page, site.url, host_plays=True)
    post(page, f"/api/rooms/{code}/rounds", start="cold", target="warm")
    climb(page, "cord")
    page.keyboard.type("ca")
    press(page, "Give up")

    post(page, f"/api/rooms/{code}/rounds", start="cat", target="dog")

    expect_ladder(page, "cat")
    expect(page.get_by_role("dialog")).to_be_hidden()
    climb(page, "cot")
    expect_ladder(page, "cat", "cot")
    press(page, "Room")
    expect(verdict(page)).to_have_text("The round is under way")
    press(page, "Back to your ladder")
    climb(page, "dot", "dog")
    expect(verdict(page)).to_have_text("You did it in 3 steps · 10 points")


def test_a_phone_that_slept_through_a_round_wakes_in_the_next_with_its_points(site, open_page):
    host = site.visitor()
    room = "/api/rooms/" + (code := host.post("/api/rooms", host_plays=False).json()["code"])
    with Relay(site.port) as relay:
        page = enter(open_page(f"{relay.url}/rooms/{code}", PHONE), "Ada")
        host.post(f"{room}/rounds", start="cat", target="dog")
        climb(page, "cot", "dot", "dog")
        expect(verdict(page)).to_have_text("You did it in 3 steps · 10 points")

        relay.stall()
        host.post(f"{room}/rounds", start="cold", target="warm")
        host.post(f"{room}/rounds", start="dog", target="cat")
        expect(page.locator("#room-offline")).to_be_visible()
        relay.recover()
        relay.close_stalled()

        expect(page.locator("#subline")).to_contain_text("Round 3")
        climb(page, "dot", "cot", "cat")
        standings(page, Ada=20)


@pytest.mark.parametrize("size", [5, 30, 200])
def test_the_wall_shows_everyone_without_scrolling(site, open_page, size):
    wall, member = open_page(device=WALL), site.visitor()
    code = open_room(wall, site.url)
    for number in range(size):
        member.http.cookies.delete("sessionid")
        member.post(f"/api/rooms/{code}/join", name=f"{number} ".ljust(4 + number % 27, "W"))
    wall.goto(f"{wall.url}/screen")

    for phase, action in [("waiting", None), ("playing", "rounds")]:
        if action:
            post(
                wall, f"/api/rooms/{code}/{action}", start="stacking", target="blinking", clock=600
            )
        expect(wall.locator("#main")).to_have_attribute("data-phase", phase)
        expect(wall.locator("#crowd li")).to_have_count(size)
        last, bar = (wall.locator(part).last.bounding_box() for part in ("#crowd li", "#controls"))
        assert last["y"] + last["height"] <= bar["y"]
        assert wall.evaluate("document.documentElement.scrollHeight") == 1080
        assert_well_made(wall)


def test_the_wall_accounts_for_every_joint_leader_inside_its_card(site, open_page):
    wall, member = open_page(device={"viewport": {"width": 1280, "height": 720}}), site.visitor()
    code = open_room(wall, site.url)
    for number in range(20):
        member.http.cookies.delete("sessionid")
        member.post(f"/api/rooms/{code}/join", name=f"{number} ".ljust(30, "W"))
    site.sql("UPDATE rooms_member SET points = 10 WHERE room_id = ?", code)
    for action in ("rounds", "end"):
        post(wall, f"/api/rooms/{code}/{action}")

    wall.goto(f"{wall.url}/screen")

    note = wall.locator("#members-left-out")
    expect(note).to_contain_text("Also 1st: 8 W")
    named, counted = re.fullmatch(r"(.*) and (\d+) others\.", note.text_content()).groups()
    assert wall.locator("#members li").count() + len(named.split(",")) + int(counted) == 20
    note, card = note.bounding_box(), wall.locator("#standings").bounding_box()
    assert note["y"] + note["height"] <= card["y"] + card["height"]


def test_a_host_hands_the_room_over_and_its_new_host_closes_it(site, open_page):
    host = open_page()
    open_room(host, site.url)
    ada, bo = (enter(open_page(host.url, PHONE), name) for name in ("Ada", "Bo"))

    press(host, "Edit Bo")
    press(host, "Make them the host")
    host.locator("#confirm-yes").click()

    expect(host).to_have_url(f"{site.url}/")
    expect(host.get_by_role("region", name="Your games and rooms")).to_be_hidden()
    press(bo, "Close the room")
    bo.locator("#confirm-yes").click()

    expect(bo).to_have_url(f"{site.url}/")
    expect(ada.get_by_role("main")).to_contain_text("the room has been closed")
    expect(ada.get_by_role("main")).not_to_contain_text("Check it")


def test_the_wall_asks_to_stay_awake_and_again_once_it_is_back_in_view(site, open_page):
    wall = open_page(device=WALL)
    open_room(wall, site.url)
    devtools = wall.context.new_cdp_session(wall)
    context = devtools.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    grant = {"permissions": ["wakeLockScreen"], "browserContextId": context}
    devtools.send("Browser.grantPermissions", grant)  # Playwright has no name for it
    wall.add_init_script(
        "window.asked = []; const request = navigator.wakeLock.request.bind(navigator.wakeLock);"
        "navigator.wakeLock.request = (type) => (asked[asked.length] = request(type))"
    )
    wall.goto(f"{wall.url}/screen")
    held = "Promise.all(asked).then((locks) => locks.map((lock) => !lock.released))"
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"

    assert wall.evaluate(held) == [True]
    wall.evaluate(come_back)
    assert wall.evaluate(held) == [True]
    wall.evaluate("asked[0].then((lock) => lock.release())")  # as hiding the tab does
    wall.evaluate(come_back)
    assert wall.evaluate(held) == [False, True]


@pytest.mark.sqlite
def test_a_members_board_goes_back_with_a_site_that_is_restored(own_site, open_page, tmp_path):
    host = open_page(own_site.url)
    press(host, "Host a room")
    ada = enter(open_page(host.get_by_label("The room's link").input_value()), "Ada")
    start_round(host, "cold", "warm")
    climb(ada, "cord")
    expect(host.locator("#members")).to_contain_text("1 step so far")
    own_site.run("backup", tmp_path / "earlier.zip")
    climb(ada, "card", "ward")
    expect(host.locator("#members")).to_contain_text("3 steps so far")

    own_site.kill()
    own_site.run("restore", tmp_path / "earlier.zip", "--replace")
    own_site.start()

    expect_ladder(ada, "cold", "cord")
