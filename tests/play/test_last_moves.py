import datetime as dt
import json

import pytest

from games.engine.commands import OfferTie, Undo
from games.play.signals import game_changed
from tests.support.stored_games import command, open_game, play, state

NOON = dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC)
LATER = NOON + dt.timedelta(hours=5)


@pytest.fixture(autouse=True)
def _noon(db, time_machine):
    time_machine.move_to(NOON, tick=False)


def times(shown):
    return [p["moved_at"] and dt.datetime.fromisoformat(p["moved_at"]) for p in shown["players"]]


def test_each_player_has_the_time_of_their_own_last_move(time_machine):
    game = open_game("duel")
    assert times(state(game)) == [None, None]
    play(game, "cord")
    time_machine.move_to(LATER, tick=False)
    command(game, 1, OfferTie())
    assert times(state(game)) == [NOON, None]
    play(game, "card")
    assert times(state(game)) == [NOON, LATER]


def test_the_state_that_a_move_sends_has_its_time(time_machine, django_capture_on_commit_callbacks):
    game, sent = open_game("race"), []
    play(game, "cord", seat=2)
    time_machine.move_to(LATER, tick=False)

    def note(snapshot, **_):
        sent.append(json.loads(snapshot.text_for(None, "en")))

    game_changed.connect(note)
    with django_capture_on_commit_callbacks(execute=True):
        play(game, "cord", seat=1)
        command(game, 1, Undo("cord"))
    game_changed.disconnect(note)

    assert [times(shown) for shown in sent] == [[LATER, NOON], [None, NOON]]
