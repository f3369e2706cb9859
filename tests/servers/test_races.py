"""Writes that meet halfway. SQLite has one writer at a time, so only PostgreSQL shows these."""

import datetime as dt
from copy import copy
from functools import partial
from itertools import count
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.accounts.deletion import delete_account
from games.accounts.merge import merge
from games.curation.schedule import swap_days
from games.curation.suggestions import suggest
from games.daily.services import ensure_attempt
from games.engine.commands import Resign
from games.engine.modes import MODES
from games.lobby import services as lobby
from games.play import leases, presence
from games.play.continuations import ensure_continuation
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Process, Seat
from games.play.services import Rematch, join_game, time_out
from games.players.identity import set_name_and_face
from games.players.models import Player
from games.players.moderation import ban
from games.practice.services import ensure_practice_game
from games.puzzles.models import Puzzle
from games.puzzles.packs import pack_called
from games.rooms import assignments, membership, passes, rounds
from games.rooms.challenges import ensure_challenge
from games.rooms.models import Room
from games.rooms.store import delete_rooms
from tests.notifications.support import SERVICE
from tests.support.interleaving import interrupt
from tests.support.push_service import Device
from tests.support.race_world import World, issue_ticket
from tests.support.stored_games import command, guest, open_game, play

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="Use `make test-servers`."),
    pytest.mark.django_db(transaction=True),
]


def arrive(process, seats):
    """As the presence sync does."""
    for place in presence.note_arrivals(process, seats):
        presence.show(*place)


# Each of these prepares a world, and returns the write.


def gus_signs_in(w):
    suggest(w.word, w.gus, "en")
    return partial(merge, copy(w.gus), copy(w.ada))


def ada_leaves(w):
    return partial(delete_account, copy(w.ada))


def ada_is_banned(w):
    open_game("duel", players={1: w.ada})
    return partial(ban, copy(w.ada))


def gus_is_renamed(w):
    return partial(w.ask, "/api/me", name="Augustus")


def bo_is_renamed(w):
    return partial(set_name_and_face, copy(w.bo), "Boris")


def gus_makes_a_game(w):
    return partial(w.ask, "/api/games", start="cold", target="warm")


def gus_joins_ada(w):
    return partial(w.ask, f"/api/games/{open_game('duel', players={1: w.ada})}/join")


def cy_joins_ada(w):
    return partial(join_game, open_game("duel", players={1: w.ada}), w.cy)


def gus_begins_the_daily(w):
    return partial(w.ask, "/api/daily/attempt")


def the_daily_is_replaced(w):
    return partial(swap_days, w.daily, Puzzle.objects.create(start="fire", target="wood"))


def gus_suggests_a_word(w):
    return partial(w.ask, "/api/words/suggest", word="zorp")


def ada_suggests_his_word(w):
    return partial(suggest, w.word, w.ada, "en")


def ada_ends_the_daily(w):
    ensure_attempt(w.gus, w.today, "en")
    return partial(command, ensure_attempt(w.ada, w.today, "en").game.pk, 1, Resign())


def ada_ends_the_daily_that_was_his(w):
    game = ensure_attempt(w.gus, w.today, "en").game.pk
    merge(copy(w.gus), w.ada)
    return partial(command, game, 1, Resign())


def gus_begins_practice(w):
    return partial(w.ask, "/api/practice")


def gus_ends_his_practice(w):
    return partial(command, ensure_practice_game(w.gus, "en").game.pk, 1, Resign())


def bo_resigns_a_rated_game(w):
    Game.objects.filter(pk=w.games[0]).update(rated=True)
    play(w.games[0], "cord")
    return partial(command, w.games[0], 2, Resign())


def bo_accepts_rematches(w):
    for game in w.games:
        command(game, 1, Resign())
        command(game, 1, Rematch())
    return lambda: [command(game, 2, Rematch()) for game in w.games]


def gus_is_matched(w):
    return partial(lobby.start_match, w.tickets[w.gus], w.tickets[w.cy])


def ada_is_matched(w):
    return partial(lobby.start_match, w.tickets[w.ada], w.tickets[w.cy])


def tickets_are_renewed(w):
    """Ada has many tabs, so that one's ticket is all but sure to be reached before the first's."""
    ids = [ticket.pk for ticket in w.tickets.values()]
    tabs = [issue_ticket(w.ada).pk for _ in range(10)]
    lobby.renew(ids)
    return partial(lobby.renew, ids + tabs)


def clocks_are_put_back(w):
    long_ago = timezone.now() - dt.timedelta(minutes=1)
    Process.objects.create(pk=uuid4(), seen_at=long_ago)
    return partial(leases.renew_lease, uuid4())


def the_system_clock_steps_back(w):
    ahead = timezone.now() + dt.timedelta(hours=1)
    Process.objects.create(pk=uuid4(), seen_at=ahead)
    Seat.objects.filter(game__in=w.games).update(left_at=ahead)
    return partial(leases.renew_lease, uuid4())


def players_move_process(w, *, back=False):
    """One game's sockets open in a process as the other game's close there."""
    came, went = (
        list(Seat.objects.filter(game=game).values_list("pk", flat=True))
        for game in w.games[:: -1 if back else 1]
    )
    process = Process.objects.create(pk=uuid4()).pk
    presence.note_arrivals(process, went)
    return lambda: (arrive(process, came), presence.note_departures(process, went))


def players_move_back(w):
    return players_move_process(w, back=True)


def ada_is_found_away(w):
    a_while_ago = timezone.now() - presence.AWAY_AFTER
    Seat.objects.filter(game=w.games[0], number=1).update(left_at=a_while_ago)
    return partial(presence.show, w.games[0], 1)


def ada_comes_back(w):
    process, seat = Process.objects.create(pk=uuid4()), w.ada.seats.get(game=w.games[0])
    return partial(arrive, process.pk, [seat.pk])


def finishing(w, player):
    assert w.room
    return partial(play, w.climbs[player], "warm", seat=1)


def gus_finishes_the_round(w):
    return finishing(w, w.gus)


def ada_finishes_the_round(w):
    return finishing(w, w.ada)


def ada_starts_a_round(w):
    return partial(rounds.start_round, w.room.pk, w.ada, w.new_round())


def ada_ends_the_round(w):
    return partial(rounds.end_round, w.room.pk, w.ada)


def the_round_runs_out(w):
    due_at = timezone.now()
    Game.objects.filter(room=w.room.pk).update(due_at=due_at)
    w.room.rounds.update(due_at=due_at)
    round_ = w.room.rounds.get()
    return lambda: [time_out(game) for game in rounds.expire(round_)]


def bo_begins_the_round(w):
    return partial(rounds.ensure_game, w.room, w.bo)


def gus_begins_a_new_round(w):
    ada_starts_a_round(w)()
    return partial(w.ask, f"/api/rooms/{w.room.pk}/play")


def cy_joins_the_room(w):
    return partial(membership.join, w.room.pk, w.cy, "Cy")


def gus_joins_a_room(w):
    room = membership.create_room(Room(title="Another", host=w.ada), "Ada")
    return partial(w.ask, f"/api/rooms/{room.pk}/join", name="Gus")


def gus_leaves_the_room(w):
    return partial(w.ask, f"/api/rooms/{w.room.pk}/leave")


def ada_closes_the_room(w):
    return partial(membership.close, w.room.pk, copy(w.ada))


def ada_hands_the_room_to_gus(w):
    member = w.room.members.get(player=w.gus)
    return partial(membership.hand_over, w.room.pk, copy(w.ada), member.pk)


def gus_is_removed(w):
    member = w.room.members.get(player=w.gus)
    return partial(membership.change_member, w.room.pk, w.ada, member.pk, "", True)


def cy_uses_his_pass(w):
    member = w.room.members.select_related("player").get(player=w.gus)
    return partial(passes.move_here, member, copy(w.cy))


def ada_sets_homework(w):
    homework = assignments.assignment_of(pack_called("farm"), "own", MODES["solo"])
    return partial(assignments.assign, w.room.pk, w.ada, homework, None)


def the_room_is_deleted(w):
    return partial(delete_rooms, [w.room.pk])


def gus_deletes_his_data(w):
    return partial(delete_account, copy(w.gus))


def gus_makes_a_challenge(w):
    command(game := open_game("solo", players={1: w.gus}), 1, Resign())
    return partial(ensure_challenge, game, copy(w.gus), "Gus")


def gus_subscribes(w):
    subscription = Device(SERVICE).subscription | {"endpoint": f"{SERVICE}/{w.word}"}
    return partial(w.ask, "/api/push/subscribe", **subscription)


def gus_finishes_his_race(w):
    if not (race := Game.objects.filter(mode="race", seats__player=w.gus).first()):
        race = Game.objects.get(pk=open_game("race", players={1: w.gus, 2: w.bo}))
        command(race.pk, 1, Resign())
    return partial(ensure_continuation, race.pk, copy(w.gus))


def ending_the_daily_at_two_tables(w, player):
    if not Room.objects.filter(daily=True).exists():
        for host, member in ((w.ada, w.bo), (w.bo, w.ada)):
            room = membership.create_room(Room(title="Table", host=host, daily=True), "Host")
            membership.join(room.pk, member, "Member")
    return partial(command, ensure_attempt(player, w.today, "en").game.pk, 1, Resign())


def ada_ends_the_daily_at_two_tables(w):
    return ending_the_daily_at_two_tables(w, w.ada)


def bo_ends_the_daily_at_two_tables(w):
    return ending_the_daily_at_two_tables(w, w.bo)


MEETINGS = {
    gus_signs_in: [
        *(gus_signs_in, gus_is_renamed, bo_is_renamed, gus_makes_a_game, gus_joins_ada),
        *(gus_begins_the_daily, ada_ends_the_daily, gus_suggests_a_word, ada_suggests_his_word),
        *(gus_is_matched, bo_accepts_rematches, ada_leaves, clocks_are_put_back),
    ],
    ada_leaves: [bo_resigns_a_rated_game, bo_accepts_rematches, cy_joins_ada, ada_is_matched],
    gus_begins_practice: [gus_begins_practice, gus_signs_in],
    gus_ends_his_practice: [gus_signs_in, gus_deletes_his_data],
    ada_is_banned: [cy_joins_ada],
    gus_begins_the_daily: [gus_begins_the_daily, the_daily_is_replaced],
    ada_ends_the_daily: [ada_ends_the_daily_that_was_his],
    ada_is_matched: [gus_is_matched, tickets_are_renewed],
    players_move_process: [players_move_back, bo_resigns_a_rated_game],
    the_system_clock_steps_back: [players_move_process, bo_resigns_a_rated_game, gus_signs_in],
    ada_is_found_away: [ada_comes_back, players_move_process, ada_leaves],
    gus_deletes_his_data: [gus_joins_a_room, gus_is_removed],
    gus_joins_a_room: [gus_signs_in, ada_leaves],
    gus_makes_a_challenge: [gus_makes_a_challenge, gus_signs_in],
    gus_subscribes: [gus_subscribes, gus_signs_in, gus_deletes_his_data],
    gus_finishes_his_race: [gus_finishes_his_race, gus_signs_in],
    ada_ends_the_daily_at_two_tables: [bo_ends_the_daily_at_two_tables, gus_signs_in],
}
IN_THE_ROOM = {
    gus_finishes_the_round: [
        *(ada_finishes_the_round, ada_starts_a_round, gus_leaves_the_room, gus_signs_in),
        *(ada_leaves, the_room_is_deleted, clocks_are_put_back),
    ],
    bo_begins_the_round: [
        *(bo_begins_the_round, ada_starts_a_round, the_round_runs_out, the_room_is_deleted),
        clocks_are_put_back,
    ],
    cy_uses_his_pass: [gus_finishes_the_round, gus_signs_in, gus_is_removed],
    ada_sets_homework: [gus_finishes_the_round],
    gus_begins_a_new_round: [gus_is_removed, gus_signs_in],
    ada_ends_the_round: [the_round_runs_out, clocks_are_put_back],
    ada_closes_the_room: [cy_joins_the_room, gus_signs_in, gus_deletes_his_data],
    ada_hands_the_room_to_gus: [gus_leaves_the_room, gus_signs_in, gus_deletes_his_data],
}
PAIRS = [(one, other) for one, others in (MEETINGS | IN_THE_ROOM).items() for other in others]


@pytest.mark.parametrize(("one", "other"), PAIRS)
def test_two_writes_may_meet_at_any_step(settings, one, other):
    settings.LADDER_RATE_LIMITS = False
    start = World()
    assert one not in IN_THE_ROOM or start.room
    worlds = start.copies()
    for order in {1, 1 if one is other else -1}:
        for step in count():
            world = next(worlds)
            met = interrupt(*[one(world), other(world)][::order], step)
            world.check()
            if not met:
                break
        assert step > 0


def test_whoever_waited_for_a_games_lock_sees_the_seat_that_was_taken_meanwhile():
    seen = set()

    @transaction.atomic
    def look(game):
        loaded = LoadedGame.lock(game)
        seen.add((loaded.game.status, len(loaded.seats)))

    for step in count():
        game = open_game("classic", players={1: guest()})
        if not interrupt(partial(join_game, game, guest("Bo")), partial(look, game), step):
            break

    assert seen == {("waiting", 1), ("playing", 2)}


def test_whoever_waited_for_a_finished_games_lock_sees_who_has_its_seat():
    seen = []

    @transaction.atomic
    def look(game):
        held = LoadedGame.lock(game).seats[1].player_id
        seen.append(held == Seat.objects.get(game=game).player_id)

    for step in count():
        gus, ada = guest("Gus"), Player.objects.create(username=f"ada{step}")
        game = open_game("solo", players={1: gus})
        command(game, 1, Resign())
        if not interrupt(partial(merge, gus, ada), partial(look, game), step):
            break

    assert len(seen) > 2
    assert all(seen)
