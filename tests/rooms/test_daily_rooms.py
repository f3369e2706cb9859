"""A room whose rounds are the dailies."""

import datetime as dt

import pytest

from games.puzzles.models import Puzzle
from tests.rooms.support import Person, accepted, joined, refusal

AT_PAR = ("wire", "wore", "word", "wood")
ONE_OVER = ("hire", *AT_PAR)


@pytest.fixture
def go_to(dailies, clock):
    return lambda day, time="12:00": clock.move_to(f"2027-03-{day:02} {time}Z", tick=False)


@pytest.fixture
def ada(go_to):
    go_to(1)  # a Monday
    return Person("Ada").make(daily=True)


@pytest.fixture
def bo(ada):
    return Person("Bo").join(ada.code)


def attempt(person, **fields):
    """On the daily's own page."""
    person.game = accepted(person.post("/api/daily/attempt", **fields))["id"]
    return person


def winners(person):
    return [(each["name"], each["points"]) for each in person.state()["last_weeks_winners"]]


def test_the_host_starts_and_ends_no_rounds(ada):
    for action in ("rounds", "end", "podium"):
        assert refusal(ada.ask(action)) == (400, "not_allowed")

    round_ = ada.state()["round"]
    assert (round_["number"], round_["start"], round_["status"]) == (1, "fire", "playing")


def test_an_attempt_counts_wherever_it_is_played_and_earns_no_bonus(ada, bo):
    other_table = Person("Cy").make(daily=True)
    accepted(ada.post(f"/api/rooms/{other_table.code}/join", name="Mum"))
    version = other_table.state()["version"]

    attempt(ada).hint().play(*ONE_OVER)
    bo.begin().play(*AT_PAR)

    assert (ada.points(), other_table.points()) == ({"Bo": 10, "Ada": 7}, {"Mum": 7, "Cy": 0})
    assert other_table.state()["version"] > version
    assert accepted(bo.post("/api/daily/attempt"))["id"] == bo.game
    assert ada.status() == "playing"


def test_another_go_at_the_same_words_does_not_count(ada):
    attempt(ada).give_up()
    ada.practise(start="fire", target="wood").play(*AT_PAR)

    result = ada.result_of(ada)
    assert (result["finished"], result["reached"], ada.points()) == (True, False, {"Ada": 0})


def test_attempts_count_from_the_day_of_joining_that_days_included(ada, go_to):
    bo = Person("Bo")
    for day in (1, 2):
        go_to(day)
        attempt(bo).play(*AT_PAR)

    go_to(2, "23:59")
    assert bo.join(ada.code).points() == {"Bo": 10, "Ada": 0}
    assert [(row["round"], row["name"]) for row in ada.spreadsheet()] == [
        ("1", "Ada"),
        ("2", "Ada"),
        ("2", "Bo"),
    ]


def test_the_table_runs_from_monday_to_sunday_with_last_weeks_winners_beside_it(ada, bo, go_to):
    [cy] = joined(ada, "Cy")
    attempt(ada).play(*AT_PAR)
    attempt(cy).play(*ONE_OVER)
    go_to(7, "23:59")
    attempt(bo).play(*AT_PAR)
    assert (ada.points(), winners(ada)) == ({"Ada": 10, "Bo": 10, "Cy": 9}, [])

    go_to(8, "00:00")
    assert (ada.state()["round"]["number"], ada.result_of(bo)["steps"]) == (8, 0)
    attempt(cy).play(*AT_PAR)
    assert ada.points() == {"Cy": 10, "Ada": 0, "Bo": 0}
    assert winners(ada) == [("Ada", 10), ("Bo", 10)]

    go_to(15)
    assert winners(ada) == [("Cy", 10)]
    ada.do("settings", hide_scores=True)
    assert bo.state()["last_weeks_winners"] is None


def test_the_week_turns_at_midnight_in_the_sites_time_zone(ada, go_to, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    go_to(7, "14:59")
    assert attempt(ada).play(*AT_PAR).points() == {"Ada": 10}

    go_to(7, "15:00")

    assert (ada.points(), winners(ada)) == ({"Ada": 0}, [("Ada", 10)])


def test_an_attempt_finished_after_midnight_counts_for_its_own_day(ada, go_to):
    go_to(7, "23:59")
    attempt(ada).play(*AT_PAR[:-1])
    go_to(8, "00:01")

    ada.play("wood")

    assert (ada.points(), winners(ada)) == ({"Ada": 0}, [("Ada", 10)])


def test_words_are_kept_from_a_member_until_they_finish_and_from_a_host_who_does_not_play(dailies):
    host = Person("Host").make(daily=True, host_plays=False)
    ada, bo = joined(host, "Ada", "Bo")
    attempt(ada).play(*AT_PAR)
    attempt(bo).play("hire")

    for viewer in (host, bo):
        assert (viewer.result_of(ada)["ladder"], viewer.state()["round"]["solution"]) == (
            None,
            None,
        )
    assert {row["ladder"] for row in host.spreadsheet()} == {""}
    assert ada.result_of(bo)["ladder"] == ["fire", "hire"]
    assert bo.give_up().result_of(ada)["ladder"] == ["fire", *AT_PAR]


def test_a_family_table_does_not_show_a_route_with_a_rude_word(dailies):
    Puzzle.objects.filter(date=dt.date(2027, 3, 10)).delete()
    Puzzle(start="ship", target="shot", date=dt.date(2027, 3, 10)).save()
    ada = Person("Ada").make(daily=True)
    [bo] = joined(ada, "Bo")

    attempt(bo).play("shit", "shot")
    attempt(ada).play("shop", "shot")

    assert (ada.result_of(bo)["ladder"], ada.result_of(bo)["points"]) == (None, 10)
    assert [row["ladder"] for row in ada.spreadsheet()] == ["ship shop shot", ""]


def test_leaving_the_table_does_not_end_the_daily(ada, bo):
    bo.begin().play("wire").do("leave")

    assert bo.play(*AT_PAR[1:]).ending() == "reached_target"
    assert ada.points() == {"Ada": 0}


def test_the_dailys_result_shows_how_the_others_did(ada, bo):
    ada.change(bo, name="<Grandpa>")
    attempt(bo).play(*AT_PAR)
    attempt(ada).play(*ONE_OVER)

    page = ada.get("/daily/2027-03-01/result").text

    assert ("&lt;Grandpa&gt;" in page, f"/rooms/{ada.code}" in page) == (True, True)


def test_someone_who_leaves_takes_their_dailies_along_and_comes_back_to_their_points(
    go_to, ada, bo
):
    attempt(bo).play(*AT_PAR).do("leave")
    go_to(2)
    assert {row["name"] for row in ada.spreadsheet()} == {"Ada"}

    assert bo.join(ada.code).points() == {"Bo": 10, "Ada": 0}


def test_each_move_in_the_daily_is_a_new_version_of_the_room(ada, bo):
    attempt(bo)
    versions = [bo.play(word).state()["version"] for word in AT_PAR]
    assert versions == sorted(set(versions))


def test_the_archive_cannot_change_last_weeks_winner_after_monday(go_to, ada, bo):
    attempt(ada).play(*ONE_OVER)
    go_to(9, "00:01")

    attempt(bo, date="2027-03-01").play(*AT_PAR)

    assert winners(ada) == [("Ada", 9)]


def test_the_table_shows_yesterday_without_its_words_unless_scores_are_hidden(ada, bo, go_to):
    attempt(ada).play(*ONE_OVER)
    attempt(bo).play("wire")
    go_to(2)

    [result] = bo.state()["yesterday"]
    assert (result["member"], result["steps"], result["ladder"]) == (ada.id, 5, None)
    attempt(bo).give_up()
    assert "<td>5 steps</td>" in bo.get("/daily/2027-03-02/result").text

    ada.do("settings", hide_scores=True)
    assert bo.state()["yesterday"] is None
