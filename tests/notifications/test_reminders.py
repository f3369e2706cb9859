"""The daily reminder."""

import datetime as dt

import pytest

from games.notifications.reminders import queue_due
from games.puzzles.models import Puzzle
from tests.notifications.support import sent, subscribed
from tests.rooms.support import accepted


@pytest.fixture(autouse=True)
def _dailies(clock):
    for day in range(10, 17):
        Puzzle(start="bald", target="hair", title="Tonic", date=dt.date(2027, 3, day)).save()


def reminded_at(clock, moment):
    clock.move_to(f"2027-03-{moment}Z", tick=False)
    queue_due()
    queue_due()
    return [name for name, *_ in sent(clock)]


def test_it_comes_once_a_day_at_the_players_own_hour_as_their_clocks_change(clock):
    subscribed("Ada", daily_at="08:00", time_zone="America/New_York")
    subscribed("Bo")

    for day, hour in [(10, 13), (11, 13), (12, 13), (13, 13), (14, 12), (15, 12)]:
        assert reminded_at(clock, f"{day} {hour - 1}:59") == []
        assert reminded_at(clock, f"{day} {hour}:00") == ["Ada"]


def test_an_hour_that_the_clocks_skip_still_has_its_reminder(clock):
    clock.move_to("2027-03-13 20:00Z", tick=False)
    subscribed("Ada", daily_at="02:30", time_zone="America/New_York")

    assert reminded_at(clock, "14 07:30") == ["Ada"]


def test_it_names_the_puzzle_and_subscribing_again_does_not_repeat_it(clock):
    ada = subscribed("Ada", daily_at="12:00")
    queue_due()
    par = Puzzle.objects.first().par
    assert sent(clock) == [("Ada", "Today's puzzle: Tonic", f"BALD to HAIR, in {par} steps.")]

    ada.device.subscribe(ada, daily_at="12:00")

    assert reminded_at(clock, "10 12:01") == []


def test_whoever_has_played_today_is_left_alone_until_tomorrow(clock):
    looked, moved, gave_up = (subscribed(name, daily_at="18:00") for name in ("Ada", "Bo", "Cy"))
    for person in (looked, moved, gave_up):
        person.game = accepted(person.post("/api/daily/attempt"))["id"]
    moved.play("ball")
    gave_up.give_up()

    assert reminded_at(clock, "10 18:00") == ["Ada"]
    assert sorted(reminded_at(clock, "11 18:00")) == ["Ada", "Bo", "Cy"]


def test_one_that_the_site_was_down_for_is_not_sent_in_the_night(clock):
    subscribed("Ada", daily_at="20:00")

    assert reminded_at(clock, "11 03:00") == []
    assert reminded_at(clock, "11 20:00") == ["Ada"]
