"""Classic, Race, Co-op and Solo. Duel has a file of its own."""

import pytest

from games.engine import rules
from games.engine.commands import Resign, Undo
from games.engine.values import Outcome, Termination
from tests.engine.support import begin, play, tiered

WORDS = tiered("cat cot dot dog hat ham")


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("cot dot", None),
        ("cot dot dog", Outcome(1, Termination.REACHED_TARGET)),
        ("hat", Outcome(None, Termination.CUT_OFF)),
    ],
)
def test_how_classic_ends(moves, outcome):
    assert play(begin("classic", "cat", "dog"), moves, WORDS).outcome == outcome


def test_classic_is_tied_with_no_move_left():
    position = play(begin("classic", "hat", "dog"), "ham", WORDS)
    assert position.outcome == Outcome(None, Termination.NO_MOVES)


def test_a_route_through_rude_words_is_no_tie():
    words = tiered("cat cot dog", rude="dot")
    assert play(begin("classic", "cat", "dog"), "cot", words).outcome is None


@pytest.mark.parametrize("mode", ["race", "coop", "solo"])
def test_a_dead_end_is_a_warning_until_it_is_undone(mode):
    stuck = play(begin(mode, "cat", "dog"), "hat", WORDS, seat=1)
    assert stuck.outcome is None
    assert stuck.mode.facts(stuck, 1, WORDS) == {"dead_end": True}
    freed = rules.apply(stuck, 1, Undo("hat"), WORDS)
    told = {"undone": {"seat": 1, "word": "hat"}} if mode == "coop" else {}
    assert freed.mode.facts(freed, 1, WORDS) == {"dead_end": False} | told


@pytest.mark.parametrize("mode", ["coop", "solo"])
def test_playing_against_par_has_no_winner(mode):
    position = play(begin(mode, "cat", "dog"), "cot dot dog", WORDS)
    assert position.outcome == Outcome(None, Termination.REACHED_TARGET)
    assert position.mode.facts(position, 1, WORDS) == {"dead_end": False}


@pytest.mark.parametrize("seat", [1, 2])
def test_either_partner_undoes_the_last_move_and_the_turn_goes_back(seat):
    position = play(begin("coop", "cat", "dog"), "cot dot", WORDS)
    position = rules.apply(position, seat, Undo("dot"), WORDS)
    assert (position.ladder(), position.turn) == (["cat", "cot"], 2)


def test_racers_may_play_the_same_words_and_undo_only_their_own():
    position = play(begin("race", "cat", "dog"), "cot", WORDS, seat=1)
    position = play(position, "cot dot", WORDS, seat=2)
    position = rules.apply(position, 1, Undo("cot"), WORDS)
    assert (position.ladder(1), position.ladder(2)) == (["cat"], ["cat", "cot", "dot"])
    assert position.turn is None
    assert play(position, "dog", WORDS, seat=2).outcome == Outcome(2, Termination.REACHED_TARGET)


def test_a_race_shows_progress_and_keeps_the_words_until_the_end():
    position = play(begin("race", "cat", "dog"), "cot dot", WORDS, seat=1)
    assert position.ladder(2) == position.ladder(None) == ["cat"]
    assert position.mode.seat_facts(position, 1) == {"steps": 2, "matched": 2}
    over = rules.apply(position, 2, Resign(), WORDS)
    assert over.mode.seat_facts(over, 1)["ladder"] == ["cat", "cot", "dot"]


def test_a_waiting_race_hides_its_puzzle():
    position = begin("race", "cot", "dog", started=False)
    hidden = {"start": None, "target": None, "par": None, "everyday_par": None, "ladder": []}
    assert position.mode.facts(position, 1, WORDS) == hidden | {"dead_end": False}
    assert position.mode.seat_facts(position, 1) == {"steps": 0, "matched": 0}
