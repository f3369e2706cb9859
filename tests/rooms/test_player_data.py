"""Rooms when a player signs in, downloads their data or deletes it, and in the clean-up."""

import datetime as dt
from collections import Counter

import pytest

from games.accounts import cleanup
from games.players.models import Player
from games.rooms.models import Member, Room, Round, RoundResult
from tests.rooms.support import AT_PAR, ONE_OVER, Person, accepted, committed, joined, refusal
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import downloaded, guest

DAY = dt.timedelta(days=1)


@pytest.fixture
def account(db):
    """Ada again, in a browser where she is signed in."""
    return Person("Lovelace", Player.objects.create_user("lovelace", password=PASSWORD))


def submit(person, page, **form):
    with committed():
        answer = person.client.post(f"/account/{page}", form | {"guest_play": "keep"})
    assert answer.status_code == 302


def sign_in(person):
    submit(person, "sign-in", username="lovelace", password=PASSWORD)


def clean_up():
    guest("Newest")
    removed = Counter()
    with committed():
        list(cleanup.batches(removed))
    return removed


def test_signing_up_keeps_a_guests_rooms(host, ada):
    submit(host, "sign-up", username="teacher", password1=PASSWORD, password2=PASSWORD)

    assert (host.player.is_account, host.state()["host"]) == (True, True)


def test_signing_in_carries_along_a_guests_rooms_points_and_game(host, ada, account):
    host.start()
    ada.begin().play(*AT_PAR)
    host.start()
    ada.begin().play("cot")
    own = accepted(ada.post("/api/rooms", host_plays=False))["code"]

    sign_in(ada)

    account.code = host.code
    assert (account.state()["you"], account.begin().game) == (ada.id, ada.game)
    assert account.play("dot", "dog").points() == {"Ada": 20}
    assert accepted(account.get(f"/api/rooms/{own}"))["host"]


def test_a_guest_and_an_account_in_one_room_become_one_member_with_one_result_a_round(
    host, ada, account
):
    account.join(host.code)
    host.start()
    ada.begin().play(*AT_PAR)
    host.start()
    ada.begin().play(*AT_PAR)
    account.begin().play(*ONE_OVER)

    sign_in(ada)

    assert (ada.state()["you"], host.points()) == (account.id, {"Lovelace": 19})
    assert [row["points"] for row in host.spreadsheet()] == ["10", "9"]


def test_a_guests_game_ends_where_the_account_has_its_own_in_that_round(host, ada, account):
    host.start()
    account.join(host.code).begin()
    ada.begin().play("cot")

    sign_in(ada)

    assert (ada.ending(), account.ending()) == ("timeout", None)
    assert ada.begin().game == account.game


def test_a_clocked_round_does_not_wait_for_a_guest_who_has_become_a_finisher(host, ada, account):
    account.join(host.code)
    host.start(clock=600)
    account.begin().play(*AT_PAR)

    sign_in(ada)

    assert (host.status(), host.points()) == ("over", {"Lovelace": 13})


def test_signing_in_is_no_way_back_for_a_removed_guest(host, ada, account):
    host.change(ada, removed=True)

    sign_in(ada)

    assert refusal(ada.ask("join")) == (403, "removed")


def test_a_removed_account_cannot_play_on_in_a_guests_game(host, ada, account):
    host.change(account.join(host.code), removed=True)
    host.start()
    ada.begin().play("cot")

    sign_in(ada)

    assert (refusal(ada.ask("play")), ada.ending()) == ((403, "removed"), "timeout")


def test_a_host_who_signs_in_to_an_account_that_they_removed_plays_on(account):
    ada = Person("Ada").make()
    ada.change(account.join(ada.code), removed=True)
    ada.start()
    ada.begin().play("cot")

    sign_in(ada)

    assert (ada.play("dot", "dog").points(), ada.state()["host"]) == ({"Ada": 10}, True)


def test_signing_in_brings_a_guests_daily_to_the_accounts_table(dailies, account):
    version, ada = account.make(daily=True).state()["version"], Person("Ada")
    ada.game = accepted(ada.post("/api/daily/attempt"))["id"]
    ada.play("wire", "wore", "word", "wood")

    sign_in(ada)

    assert (account.points(), account.state()["version"] > version) == ({"Lovelace": 10}, True)


def test_a_host_who_deletes_their_account_closes_their_rooms(account):
    account.make()
    [ada] = joined(account.make(), "Ada")
    account.start()
    ada.begin().play("cot")

    submit(account, "delete", old_password=PASSWORD)

    assert (Room.objects.count(), ada.ending()) == (0, "timeout")


def test_a_member_who_deletes_their_data_leaves_no_name_and_is_not_waited_for(host, ada, bo):
    host.start(clock=600)
    bo.begin().play(*AT_PAR)
    ada.begin().play("cot")
    elsewhere = Person("Elsewhere").make()
    elsewhere.do(f"members/{ada.join(elsewhere.code).id}", removed=True)

    submit(ada, "delete-guest")

    assert not Member.objects.filter(name="Ada").exists()
    assert (host.status(), ada.ending()) == ("over", "timeout")
    assert [row["name"] for row in host.spreadsheet()] == ["Bo"]


def test_the_download_has_a_players_own_part_in_each_room_and_nobody_elses(clock, host, ada):
    [other] = joined(host, "Somebody Else")
    host.start()
    other.begin().play("bat")
    ada.begin()
    clock.shift(9)
    ada.play(*AT_PAR).do("leave")

    download = downloaded(ada)

    [room], noon = download["rooms"], "2027-03-10T12:00:00Z"
    assert room == {
        **{"code": host.code, "title": "Class 4B", "daily": False, "created_at": noon},
        "you_host": False,
        "membership": {
            **{"name": "Ada", "status": "left", "points": 10, "joined_at": noon},
            "pass": Member.objects.get(pk=ada.id).pass_code,
            "results": [
                {"round": 1, "game": ada.game, "points": 10, "seconds": 9, "wrong_words": []}
            ],
        },
    }
    hosts = downloaded(host)
    assert [(r["you_host"], r["membership"]) for r in hosts["rooms"]] == [(True, None)]
    assert not [each for each in map(str, (download, hosts)) if "Somebody" in each or "bat" in each]


def test_a_room_unused_for_a_year_is_cleared_away_and_its_open_games_end(clock, host, ada, bo):
    host.start()
    ada.begin().play("cot")
    used = Person("Cy").make()
    clock.shift(364 * DAY)
    joined(used, "Di")
    assert not clean_up().keys() & {"unused rooms", "idle guests"}

    clock.shift(2 * DAY)
    removed = clean_up()

    assert (removed["unused rooms"], removed["idle guests"]) == (1, 2)  # the host, and Bo
    assert [room.pk for room in Room.objects.all()] == [used.code]
    assert (Round.objects.count(), RoundResult.objects.count()) == (0, 0)
    assert ada.ending() == "timeout"
