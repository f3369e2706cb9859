"""Clearing away idle guests and expired logins, and nothing else."""

from collections import Counter
from datetime import timedelta
from itertools import pairwise
from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models.signals import post_init
from django.test import Client
from django.utils import timezone

from games.accounts import cleanup
from games.accounts.models import FailedLogin
from games.curation.models import Suggestion
from games.engine.bots import Strength
from games.lobby.models import Ticket
from games.players.bots import bot_player
from games.players.models import Player
from games.players.moderation import ban
from games.realtime.models import Revocation
from tests.support.classic import puzzle
from tests.support.site import Site
from tests.support.stored_games import guest, post
from tests.support.waiting import at_once, wait_until

DAY = timedelta(days=1)


@pytest.fixture
def clock(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


def arrive(name):
    client = Client()
    post(client, "/api/me", name=name)
    return client


def clean_up():
    guest("Newest")
    removed = Counter()
    list(cleanup.batches(removed))
    Player.objects.filter(name="Newest").delete()
    return removed


def names():
    return {str(player) for player in Player.objects.all()}


def ticket(player):
    Ticket.objects.create(pk=uuid4(), player=player, mode="duel", rating=0, provisional=True)


def test_only_a_guest_with_no_play_and_no_visit_for_30_days_is_removed(clock, ada):
    idle, visitor, waiter = arrive("Idle"), arrive("Visitor"), guest("Waiter")
    post(idle, "/api/words/suggest", word="zzyzx")
    post(arrive("Inviter"), "/api/games", **puzzle())
    post(arrive("Solver"), "/api/daily/attempt")
    ban(guest("Banned"))
    bot_player(Strength.EASY)
    everyone = names()

    clock.shift(30 * DAY)
    assert "idle guests" not in clean_up()
    visitor.get("/")
    ticket(waiter)
    clock.shift(timedelta(seconds=1))
    assert clean_up() == {"idle guests": 1}

    assert names() == everyone - {"Idle"}
    assert Suggestion.objects.get().count == 1
    assert post(idle, "/api/games", **puzzle(name="Back")).status_code == 201

    clock.shift(4000 * DAY)
    clean_up()
    assert names() == {"ada", "Inviter", "Solver", "Banned", "Pip", "Back"}


def test_whatever_else_belongs_to_a_player_has_been_thought_about():
    """Removing a guest removes these rows too. A new kind may need to keep its guest."""
    related = Player._meta.get_fields(include_hidden=True)
    assert {field.related_model.__name__ for field in related if field.one_to_many} == {
        *("Seat", "Attempt", "PracticeGame", "Ticket", "Member", "Room", "Pack"),
        *("Rating", "LogEntry", "Player_groups", "Player_user_permissions"),  # accounts' alone
        "Suggestion_players",
        "Subscription",  # a month of reminders is enough for someone who has never played
    }


def test_the_newest_player_is_left_so_that_no_id_is_ever_used_twice(clock):
    guest("First"), guest("Second")
    clock.shift(31 * DAY)

    list(cleanup.batches(Counter()))

    assert names() == {"Second"}


def test_a_guest_who_has_just_come_back_is_not_taken_before_their_game_is_stored(clock):
    client, done = arrive("Ada"), []
    clock.shift(31 * DAY)

    def clean_up_first(execute, sql, *arguments):
        if sql.startswith('INSERT INTO "play_game"'):
            done.append(clean_up())
        return execute(sql, *arguments)

    with connection.execute_wrapper(clean_up_first):
        assert post(client, "/api/games", **puzzle()).json()["players"][0]["name"] == "Ada"
    assert done == [{}]


def test_a_guest_taken_at_the_instant_of_coming_back_starts_afresh(clock):
    client = arrive("Ada")
    clock.shift(31 * DAY)

    def take(**_):
        post_init.disconnect(take, sender=Player)
        assert clean_up() == {"idle guests": 1}

    post_init.connect(take, sender=Player)
    assert post(client, "/api/games", **puzzle()).status_code == 201
    assert "Ada" not in names()


def test_expired_logins_and_leftovers_go_and_fresh_ones_stay(clock, ada):
    def leave_traces():
        (client := Client()).force_login(ada)
        FailedLogin.objects.create(username="ada", address="::1")
        Revocation.objects.create(player_id=ada.pk)
        ticket(ada)
        return client

    leave_traces()
    clock.shift(366 * DAY)
    client = leave_traces()

    kinds = ["expired logins", "wrong passwords", "quick-match tickets", "socket revocations"]
    assert clean_up() == dict.fromkeys(kinds, 1)
    assert {model.objects.count() for model in (Session, FailedLogin, Revocation, Ticket)} == {1}
    assert client.get("/account").status_code == 200


def test_no_step_removes_more_than_a_batch(clock):
    Player.objects.bulk_create(Player(username=n, is_guest=True) for n in range(1051))
    Session.objects.bulk_create(Session(n, "", timezone.now()) for n in range(150))
    clock.shift(31 * DAY)

    removed = Counter()
    totals = [removed.total() for _ in cleanup.batches(removed)]

    assert max(after - before for before, after in pairwise([0, *totals])) == 100
    assert removed == {"expired logins": 150, "idle guests": 1050}


def add_idle_guests(site, first, last):
    site.sql(
        f"WITH RECURSIVE ids(n) AS (SELECT {first} UNION SELECT n + 1 FROM ids WHERE n < {last}) "
        "INSERT INTO players_player (username, date_joined, is_guest, is_active, is_superuser, "
        "is_staff, is_deleted, password, first_name, last_name, email, name, bot) "
        "SELECT n, '2020-01-01 00:00:00', TRUE, TRUE, FALSE, FALSE, FALSE, '', '', '', '', '', '' "
        "FROM ids"
    )


@pytest.mark.slow
def test_a_server_cleans_up_by_itself_and_commands_may_do_so_at_the_same_time(tmp_path):
    site = Site(tmp_path / "site")
    assert site.run("clean_up").stdout == "There was nothing to remove.\n"

    add_idle_guests(site, 1000, 1900)
    said = at_once(*[lambda: site.run("clean_up").stdout] * 2)
    assert sum(int("0" + "".join(filter(str.isdigit, line))) for line in said) == 900

    add_idle_guests(site, 2001, 2150)
    with site:
        wait_until(lambda: "Removed idle guests: 150." in site.log.read_text())
    assert site.sql("SELECT count(*) FROM players_player") == [(1,)]
