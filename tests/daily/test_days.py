import datetime as dt

import pytest
from django.utils import timezone

from games.puzzles.models import Puzzle
from tests.support.stored_games import post


@pytest.mark.parametrize(
    ("zone", "now", "date", "next_at"),
    [
        ("UTC", "2027-03-10T23:59:59Z", "2027-03-10", "2027-03-11T00:00:00+00:00"),
        ("UTC", "2027-03-11T00:00:00Z", "2027-03-11", "2027-03-12T00:00:00+00:00"),
        ("America/New_York", "2027-03-14T05:00:00Z", "2027-03-14", "2027-03-15T00:00:00-04:00"),
        ("America/New_York", "2027-11-08T04:59:00Z", "2027-11-07", "2027-11-08T00:00:00-05:00"),
        ("America/Havana", "2027-03-13T20:00:00Z", "2027-03-13", "2027-03-14T01:00:00-04:00"),
        ("Pacific/Kiritimati", "2027-03-10T10:00:00Z", "2027-03-11", "2027-03-12T00:00:00+14:00"),
        ("Pacific/Pago_Pago", "2027-03-10T10:59:00Z", "2027-03-09", "2027-03-10T00:00:00-11:00"),
    ],
)
def test_the_day_turns_at_the_sites_midnight(
    client, settings, time_machine, zone, now, date, next_at
):
    settings.TIME_ZONE = zone
    time_machine.move_to(dt.datetime.fromisoformat(now), tick=False)
    daily = client.get("/api/daily").json()
    assert (daily["date"], daily["next_at"]) == (date, next_at)
    seconds = (dt.datetime.fromisoformat(next_at) - dt.datetime.fromisoformat(now)).total_seconds()
    assert client.get("/daily").context["seconds_left"] == seconds + 1


def test_the_api_and_the_page_give_the_optimal_length(client):
    daily = client.get("/api/daily").json()
    assert [daily[key] for key in ("number", "start", "target", "par")] == [10, "fire", "wood", 4]
    assert "4 steps (5 words)" in client.get("/daily").text
    assert client.get("/api/daily?date=2027-03-01").json()["number"] == 1


def test_an_unfair_daily_shows_both_figures(client):
    Puzzle.objects.filter(date="2027-03-10").delete()
    Puzzle(start="head", target="tail", date=dt.date(2027, 3, 10)).save()
    assert "4 steps (5 words)</b>, or 5 steps in everyday words" in client.get("/daily").text


def test_a_day_with_nothing_scheduled_gets_a_fair_puzzle_that_stays(client):
    Puzzle.objects.all().delete()
    daily = client.get("/api/daily").json()
    assert daily["number"] == 1
    assert Puzzle.objects.get(date="2027-03-10").fair
    assert client.get("/api/daily").json() == daily


@pytest.mark.parametrize("day", ["2027-03-11", "2027-02-28", "9999-12-31", "0001-01-01"])
def test_future_and_empty_days_are_not_found(client, day):
    answers = [
        client.get(f"/api/daily?date={day}"),
        post(client, "/api/daily/attempt", date=day),
        client.get(f"/daily/{day}"),
        client.get(f"/daily/{day}/result"),
    ]
    assert [answer.status_code for answer in answers] == [404] * 4
    assert not any("wood" in answer.text.lower() for answer in answers)


@pytest.mark.parametrize(
    "day", ["yesterday", "2027-02-30", "1804636800", "20270310", 20270310, ["x"]]
)
def test_a_date_that_is_none_is_a_bad_request(client, day):
    answer = post(client, "/api/daily/attempt", date=day)
    assert (answer.status_code, answer.json()["message"]) == (
        400,
        "date: Give a day as YYYY-MM-DD.",
    )


@pytest.mark.parametrize("month", ["2027-03", "2027-04", "0001-01", "9999-12", "junk"])
def test_the_archive_links_only_to_days_that_have_come(client, month):
    page = client.get(f"/daily/archive?month={month}").text
    assert page.count('href="/daily/2027-') == 10
    assert "2027-03-11" not in page


@pytest.mark.parametrize(("words", "par"), [("fire wire wore word wood", 4), ("gato pato", None)])
def test_an_unplayed_day_follows_a_change_of_dictionary(client, settings, tmp_path, words, par):
    Puzzle.objects.update(solution=["fire", "fore", "ford", "food", "wood"])
    (tmp_path / "words.txt").write_text(words.replace(" ", "\n"))
    settings.LADDER_DICTIONARY = str(tmp_path / "words.txt")
    assert client.get("/api/daily").json().get("par") == par
    solutions = Puzzle.objects.filter(date="2027-03-10").values_list("solution", flat=True)
    assert list(solutions) == ([words.split()] if par else [])


def test_a_challenge_link_leads_to_the_daily_or_to_the_game_already_begun(client):
    assert client.get("/challenge/fire/wood").url == "/daily"
    game = post(client, "/api/games", mode="solo", start="cold", target="warm").json()["id"]
    assert client.get("/challenge/cold/warm").url == f"/games/{game}"


def test_a_first_move_on_a_replaced_puzzle_leaves_the_day_unplayed(client):
    seen = client.get("/daily").context["begin"]["body"] | {"date": str(timezone.localdate())}
    Puzzle.objects.update(date=None)
    new = Puzzle.objects.create(start="lead", target="gold", date=timezone.localdate())

    refused = post(client, "/api/daily/attempt", **seen)

    assert (refused.status_code, refused.json()["code"]) == (409, "stale")
    assert not new.attempts.exists()
    assert post(client, "/api/daily/attempt", start="LEAD", target="GOLD").status_code == 200
