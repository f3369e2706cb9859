"""The last 30 days, on the admin's front page."""

import datetime as dt

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from games.accounts.deletion import delete_account
from games.curation.usage import recent_usage
from games.daily.services import ensure_attempt
from games.engine.bots import Strength
from games.engine.commands import Resign
from games.players.bots import bot_player
from tests.support.stored_games import command, guest, open_game, play

pytestmark = pytest.mark.usefixtures("db", "clock")


def plays(player, *days_ago):
    for days in days_ago:
        made = timezone.now() - dt.timedelta(days=days)
        open_game("solo", players={1: player}, created_at=made)
    return player


def test_newcomers_are_followed_to_the_next_day_and_the_next_week():
    plays(guest(), 29, 28, 28, 22)  # both
    plays(guest(), 20, 7)  # the last day of the next week
    plays(guest(), 20, 18, 14, 6)  # just outside each
    delete_account(plays(guest(), 7, 6))  # the next day; their next week begins today
    plays(guest(), 1, 0)  # the next day, and too new for a next week
    plays(guest(), 0)  # too new for either
    plays(guest(), 30, 10, 9, 3)  # not new
    plays(guest(), 30)

    usage = recent_usage()

    assert (usage.players, usage.new_players) == (7, 6)
    assert (usage.back_next_day, usage.back_next_week) == ((3, 5), (2, 4))
    assert [(day.players, day.new_players) for day in usage.days[-2:]] == [(1, 1), (2, 1)]


def test_a_day_turns_at_the_sites_midnight(settings):
    settings.TIME_ZONE = "America/New_York"
    midnight, player = timezone.localtime().replace(hour=0, minute=0, second=0), guest()
    for made in (midnight - dt.timedelta(minutes=1), midnight + dt.timedelta(minutes=1)):
        open_game("solo", players={1: player}, created_at=made)

    assert recent_usage().back_next_day == (1, 1)


def test_bots_and_invitations_that_nobody_took_up_do_not_count():
    open_game("duel", players={1: guest(), 2: bot_player(Strength.EASY)})
    open_game("duel")
    open_game("race")
    open_game("classic", players={1: guest()})
    command(open_game("classic", players={1: guest()}), 1, Resign())

    usage = recent_usage()

    assert (usage.players, usage.games) == (5, 3)
    assert [row for row in usage.games_by_mode if row[1]] == [("Duel", 2), ("Race", 1)]


def test_staff_see_how_many_finished_the_daily(curator):
    solved, given_up, _ = (
        ensure_attempt(guest(), timezone.localdate(), "en").game for _ in range(3)
    )
    play(solved.pk, *solved.solution[1:])
    command(given_up.pk, 1, Resign())
    plays(guest(), 0)

    text = " ".join(strip_tags(curator.get("/admin/").text.replace("<", " <")).split())

    assert "Players 4 4 new" in text
    assert "Finished the daily 2 of 3 begun; 1 solved" in text
    assert "4 in all Daily 3 Solo 1" in text
    assert "The last 30 days" not in Client().get("/admin/", follow=True).text


def test_the_queries_do_not_grow_with_the_games(curator):
    assert "Too early to say" in curator.get("/admin/").text
    counts = set()
    for _ in range(2):
        with CaptureQueriesContext(connection) as queries:
            recent_usage()
        counts.add(len(queries))
        plays(guest(), 40, 3, 2, 1)

    assert len(counts) == 1
