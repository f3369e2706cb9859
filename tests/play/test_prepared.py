"""Compiled queries against the ORM that they stand in for."""

from datetime import timedelta, timezone

import pytest
from django.forms import model_to_dict

from games.engine.commands import AskHint, Play
from games.play import selectors
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Move, Receipt
from games.prepared import Select
from tests.support.stored_games import command, guest, open_game, play

pytestmark = pytest.mark.django_db


def test_a_table_holds_what_the_orm_would_read():
    other, game = open_game("classic"), open_game("duel", clock=60, public=True)
    play(other, "bold")
    play(game, "cord", "card")
    command(game, 1, AskHint())
    table, stored = LoadedGame.read(game), Game.objects.get(pk=game)
    pairs = [(table.game, stored)]
    for seat in stored.seats.all():
        pairs += [(table.seats[seat.number], seat), (table.seats[seat.number].player, seat.player)]
    assert len(pairs) == 5
    for ours, theirs in pairs:
        assert repr(model_to_dict(ours)) == repr(model_to_dict(theirs))
    assert table.position.ladder() == ["cold", "cord", "card"]


def test_what_a_move_writes_the_orm_reads_back(time_machine):
    time_machine.move_to("2030-01-02T03:04:05.678901Z", tick=False)
    game = open_game("duel")
    play(game, "cord")
    hint = command(game, 2, AskHint())
    move, stored = Move.objects.get(), Game.objects.get()
    assert (move.game, move.seat, move.word, move.verdict) == (stored, 1, "cord", "closer")
    assert move.played_at == stored.changed_at == stored.begun_at
    assert move.played_at.microsecond == 678901
    assert (stored.status, stored.hints[0]["top"]) == ("playing", "cord")
    assert Receipt.objects.get(seat__number=2).result == hint


def test_a_seat_is_found_in_one_query_and_a_stranger_needs_none(django_assert_num_queries):
    ada, bo = guest(), guest()
    game = open_game("classic", players={2: ada})

    with django_assert_num_queries(2):
        assert [selectors.seat_of(game, one) for one in (ada.pk, bo.pk, None)] == [2, None, None]


@pytest.mark.parametrize("hours", [-8, 0, 9])
def test_a_time_is_compared_to_the_microsecond_in_any_zone(hours):
    game = open_game("duel", clock=60)
    due_at = Game.objects.get().due_at.astimezone(timezone(timedelta(hours=hours)))
    due = Select(Game.objects.values("pk"), "due_at__lte")

    assert due.rows(due_at - timedelta(microseconds=1)) == []
    assert due.rows(due_at) == [[game]]


def test_a_move_is_seven_statements_with_its_transaction(django_assert_num_queries):
    game = open_game("duel")
    play(game, "cord")

    with django_assert_num_queries(7):
        command(game, 2, Play("card", after="cord"))
