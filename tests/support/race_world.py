"""The state in which two writes meet, and what has to hold of it afterwards."""

from copy import deepcopy
from functools import cached_property
from uuid import uuid4

from django.db import connection, transaction
from django.db.models import Count, Sum
from django.test import Client
from django.utils import timezone

from games.daily.models import Attempt
from games.engine.puzzles.solved import solve_puzzle
from games.notifications.models import Subscription
from games.play.models import Game, Seat
from games.play.services import time_out
from games.players.models import Player
from games.puzzles.models import Puzzle
from games.ratings.models import Rating
from games.rooms import membership, rounds
from games.rooms.models import Member, Room, Round, RoundResult
from solver import english
from tests.support.stored_games import guest, open_game, post


def issue_ticket(player):
    return player.tickets.create(pk=uuid4(), mode="duel", rating=1500, provisional=True)


class World:
    """Two accounts, Ada and Bo, and two guests, Gus and Cy, in the middle of things."""

    def __init__(self):
        self.today = timezone.localdate()
        self.daily = Puzzle.objects.create(start="cat", target="dog", date=self.today)
        self.ada, self.bo = (Player.objects.create(username=uuid4().hex) for _ in range(2))
        self.cy, self.browser = guest("Cy"), Client()
        post(self.browser, "/api/me", name="Gus")
        self.gus = Player.objects.get(pk=self.browser.session["guest"])
        self.everyone = [player.pk for player in (self.ada, self.bo, self.cy, self.gus)]
        self.word = uuid4().hex
        self.games = [
            open_game("duel", players={2: self.bo, 1: one}, clock=600)
            for one in (self.ada, self.gus)
        ]

    def copies(self):
        """This world, again and again. Putting its rows back is much quicker than making them."""
        tables, handler = connection.introspection.table_names(), self.browser.handler
        with connection.cursor() as cursor:
            rows = {}
            for table in tables:
                cursor.execute(f"SELECT coalesce(json_agg({table}), '[]')::text FROM {table}")
                [rows[table]] = cursor.fetchone()
        putting_back = ";".join(
            f"DELETE FROM {table};"
            f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, %({table})s)"
            for table in tables
        )
        while True:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute(putting_back, rows)
            world = deepcopy(self, {id(handler): handler})
            world.tickets = {each: issue_ticket(each) for each in (world.gus, world.ada, world.cy)}
            yield world

    @cached_property
    def room(self):
        """Ada hosts a clocked round of one step. She and Gus have begun it, and Bo has not."""
        room = membership.create_room(Room(title="Room", host=self.ada), "Ada")
        for player, name in ((self.gus, "Gus"), (self.bo, "Bo")):
            membership.join(room.pk, player, name)
        rounds.start_round(room.pk, self.ada, self.new_round())
        self.climbs = {
            each: rounds.ensure_game(room, each).game.pk for each in (self.gus, self.ada)
        }
        return room

    def new_round(self):
        return Round.of(solve_puzzle("ward", "warm", english()), mode="solo", clock=600)

    def ask(self, path, **fields):
        """As Gus."""
        assert post(self.browser, path, **fields).status_code < 500

    def check(self):
        attempts = Attempt.objects.select_related("game", "puzzle")
        for attempt in attempts:
            assert attempts.filter(player=attempt.player_id, scored=True).count() == 1
            assert attempt.game.seats.get().player_id == attempt.player_id
            assert (attempt.ended_at is None) == (attempt.game.status == "playing")
            assert (attempt.puzzle.date, attempt.puzzle.start) == (self.today, attempt.game.start)
        seats = Seat.objects.filter(player__in=self.everyone).order_by()
        matches = seats.filter(game__matched=True).values("player").annotate(n=Count("pk"))
        assert not matches.filter(n__gt=1)
        playing = seats.filter(game__status="playing").exclude(game__mode="solo")
        assert not playing.filter(player__is_deleted=True)
        assert not playing.filter(left_at=None).exclude(presence="here")
        ratings = Rating.objects.filter(player__in=self.everyone)
        assert not ratings.filter(player__is_deleted=True)
        assert not ratings.filter(games__gt=1)
        assert not Subscription.objects.filter(player__is_deleted=True)
        self.check_rooms()

    def check_rooms(self):
        for round_ in rounds.due_rounds():  # as the loop does
            for game in rounds.expire(round_):
                time_out(game)
        assert not Room.objects.filter(host__is_deleted=True)
        for member in Member.objects.annotate(total=Sum("results__points", default=0)):
            assert (member.points, member.player.is_deleted) == (member.total, False)
        results = RoundResult.objects.select_related("game", "member", "round")
        for result in results:
            if not (result.finished and result.member.player_id == self.cy.pk):  # by a pass
                assert result.game.seats.get().player_id == result.member.player_id
            assert result.finished == (result.game.status == "over")
            if not result.finished:
                assert (result.member.is_present, result.round.ended_at) == (True, None)
                assert result.game.due_at == result.round.due_at
        open_games = Game.objects.filter(seats__player__in=self.everyone, status="playing")
        assert not open_games.exclude(room="").exclude(pk__in=results.values("game"))
        winners = results.filter(reached=True, round__clock__isnull=False)
        assert not winners.values("round", "points").annotate(n=Count("pk")).filter(n__gt=1)
        for round_ in Round.objects.filter(ended_at=None, clock__isnull=False):
            finished = round_.results.filter(finished=True).values("member")
            assert not finished or round_.room.members.present().exclude(pk__in=finished)
