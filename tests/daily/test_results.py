"""What a finished daily shows and shares, and what stands beside the board."""

import datetime as dt
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from games.daily.models import Attempt
from games.engine.commands import AskHint, Resign, Undo
from games.puzzles.models import Puzzle
from tests.support.stored_games import command, play, post, state

AT_PAR = ("fore", "ford", "food", "wood")
ONE_OVER = ("fore", "fort", "ford", "food", "wood")
RESULT = "/daily/2027-03-10/result"


def begin(client, **fields):
    return post(client, "/api/daily/attempt", **fields).json()["id"]


@pytest.mark.parametrize(
    ("undos", "hints", "facts", "signs"),
    [
        (0, 0, "no hints · no undos", "🟩🟩🟩🟩⭐"),
        (3, 0, "no hints · 3 undos", "🟩🟩🟩🟩↩️↩️↩️"),
        (0, 1, "1 hint · no undos", "💡🟩🟩🟩"),
    ],
)
def test_only_a_flawless_solve_has_the_star(client, undos, hints, facts, signs):
    Puzzle.objects.update(title="Feed the flames")
    game = begin(client)
    for _ in range(undos):
        play(game, "hire")
        command(game, 1, Undo("hire"))
    for _ in range(hints):
        command(game, 1, AskHint())
    play(game, *AT_PAR)

    assert state(game)["players"][0]["undos"] == undos
    assert client.get(RESULT).context["share_text"].splitlines()[:3] == [
        "Word Ladder #10: Feed the flames",
        f"4 steps, par 4 · {facts}",
        signs,
    ]
    assert ('"flawless"' in client.get("/daily/archive").text) == signs.endswith("⭐")


def test_the_result_counts_the_others_who_took_the_same_route(client):
    for route in (AT_PAR, AT_PAR, ONE_OVER, AT_PAR[:2]):
        play(begin(Client()), *route)
    play(begin(Client(), date="2027-03-09"), *AT_PAR)
    play(begin(client), *AT_PAR)

    assert "<b>2 other players</b> took your route" in client.get(RESULT).text


def test_someone_who_gave_up_has_no_route(client):
    command(begin(client), 1, Resign())

    assert "your route" not in client.get(RESULT).text


def test_the_upgrade_gives_earlier_attempts_the_routes_that_they_would_get_now():
    for route in (AT_PAR, AT_PAR, ONE_OVER, AT_PAR[:2]):
        play(begin(Client()), *route)
    routes = dict(Attempt.objects.values_list("pk", "route"))
    Attempt.objects.update(route="")

    import_module("games.daily.migrations.0003_earlier_routes").fill_in_routes(apps, None)

    assert dict(Attempt.objects.values_list("pk", "route")) == routes
    assert len(set(routes.values())) == 3


def test_over_par_leads_to_another_try_which_is_not_scored(client):
    assert client.get("/challenge/fire/wood?again=on").url == "/daily"
    play(begin(client), *ONE_OVER)
    before = client.get(RESULT).context

    page = client.get(before["again"])
    again = post(client, "/api/games", **page.context["begin"]["body"]).json()["id"]
    play(again, *AT_PAR)

    assert state(again)["solution"]
    assert state(again, None)["solution"] is None
    after = client.get(RESULT).context
    assert [after[name] for name in ("share_text", "record", "bars")] == [
        before[name] for name in ("share_text", "record", "bars")
    ]
    assert "Another try, not scored" in page.text
    assert "again" not in after


def test_yesterdays_solution_is_shown_unless_it_would_spoil_something(client):
    assert client.get("/daily").context["yesterday"] is None  # it has today's words

    yesterday = Puzzle.objects.get(date=dt.date(2027, 3, 9))
    yesterday.start, yesterday.target = "cat", "dog"
    yesterday.save()
    assert 'data-word="cot"' in client.get("/daily").text

    game = begin(client, date="2027-03-09")
    assert client.get("/daily").context["yesterday"] is None
    command(game, 1, Resign())
    assert client.get("/daily").context["yesterday"] == yesterday


def test_a_first_result_asks_for_nothing_and_has_no_tally_of_one(client):
    play(begin(client), *AT_PAR)
    play(begin(client, date="2027-03-09"), *AT_PAR)
    page = client.get(RESULT).text
    assert ("push-offer" in page, "Everyone today" in page) == (False, False)

    play(begin(Client()), *AT_PAR)
    assert "Everyone today: 2 players" in client.get(RESULT).text


def test_the_week_fills_a_reminder_follows_and_the_third_day_is_a_milestone(client, time_machine):
    seen = []
    for day in (10, 11, 12):
        time_machine.move_to(dt.datetime(2027, 3, day, 12, tzinfo=dt.UTC), tick=False)
        play(begin(client), *ONE_OVER)
        page = client.get(f"/daily/2027-03-{day}/result").text
        seen.append(("push-offer" in page, "3 days in a row!" in page))

    assert seen == [(False, False), (True, False), (True, True)]
    time_machine.shift(dt.timedelta(days=1))
    week = [day.standing for day in client.get("/").context["record"].week]
    assert week == ["missed", "missed", "won", "won", "won", "today", "later"]


def test_an_empty_archive_offers_packs(client):
    assert 'href="/packs/' not in client.get("/daily/archive").text

    Puzzle.objects.filter(date__lt="2027-03-10").delete()

    assert 'href="/packs/kitchen"' in client.get("/daily/archive").text
