import pytest

from games.engine.analysis.steps_left import StepsLeft
from games.engine.values import JudgedMove, Outcome, Termination
from games.wording.notes import sentences
from solver import english
from solver.words import Tier
from tests.engine.support import begin, play, tiered

# The only way to BOG is BAT, BAG, and every other word is a step from BAT.
WAITING_ROOM = tiered("cat hat mat pat rat sat bat bag bog")


def lives(position):
    return [position.mode.seat_facts(position, seat)["lives"] for seat in (1, 2)]


def verdicts(position):
    return [move.verdict for move in position.moves]


def test_cold_to_warm():
    words = english().edited({"ware": Tier.RARE})  # as SCOWL has it
    table = [
        ("cord", (3, 3), "closer", [3, 3]),
        ("core", (3, 3), "life_lost", [3, 2]),
        ("care", (2, 3), "shortcut", [3, 2]),
        ("card", (2, 2), "closer", [3, 2]),
        ("ward", (1, 1), "closer", [3, 2]),
        ("warm", (0, 0), "closer", [3, 2]),
    ]
    position = begin("duel", "cold", "warm")
    assert StepsLeft.of(position.ladder(), "warm", words) == (4, 4)
    for word, counts, verdict, left in table:
        position = play(position, word, words)
        assert StepsLeft.of(position.ladder(), "warm", words) == counts
        assert (position.moves[-1].verdict, lives(position)) == (verdict, left)
    assert position.outcome == Outcome(2, Termination.REACHED_TARGET)


@pytest.mark.parametrize(
    ("words", "steps_left", "shortcut"),
    [
        (tiered("cat cot dot dog"), 3, None),
        (tiered("cat dog", rare="cot dot"), 3, None),
        (tiered("cat bat bag bog dog", rare="cot dot"), 4, 3),
        (tiered("bat bag bog", rare="cat dog"), 4, None),
        (tiered("cat dog"), None, None),
    ],
)
def test_the_meter(words, steps_left, shortcut):
    position = begin("duel", "cat", "dog")
    facts = position.mode.facts(position, None, words)
    assert facts == {"steps_left": steps_left, "shortcut": shortcut}


def test_losing_the_last_life_loses():
    position = play(begin("duel", "cat", "bog"), "hat mat pat rat", WAITING_ROOM)
    assert (lives(position), position.outcome) == ([1, 1], None)
    assert play(position, "sat", WAITING_ROOM).outcome == Outcome(2, Termination.OUT_OF_LIVES)


def test_the_last_life_counts_before_a_dead_end():
    words = WAITING_ROOM.edited({"ram": Tier.EVERYDAY})
    position = play(begin("duel", "cat", "bog"), "hat mat pat rat ram", words)
    assert position.outcome == Outcome(2, Termination.OUT_OF_LIVES)


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("hat ham", Outcome(None, Termination.CUT_OFF)),
        ("hat mat mad", Outcome(2, Termination.NO_MOVES)),
    ],
)
def test_at_a_dead_end_more_lives_win(moves, outcome):
    words = tiered("cat hat mat ham hem mad bat bot bog")
    assert play(begin("duel", "cat", "bog"), moves, words).outcome == outcome


def test_each_player_is_forgiven_once_when_only_a_rare_word_is_safe():
    words = WAITING_ROOM.edited({"bat": Tier.RARE})
    position = play(begin("duel", "cat", "bog"), "hat mat pat rat", words)
    assert verdicts(position) == ["forgiven", "forgiven", "life_lost", "life_lost"]
    assert lives(position) == [2, 2]


def test_no_forgiveness_when_an_everyday_word_was_safe_by_a_rare_route():
    words = WAITING_ROOM.edited({"bag": Tier.RARE})
    assert verdicts(play(begin("duel", "cat", "bog"), "hat bat", words)) == [
        "life_lost",
        "shortcut",
    ]


def test_no_forgiveness_for_passing_over_a_rare_target():
    words = tiered("cat hat", rare="bat")
    assert verdicts(play(begin("duel", "cat", "bat"), "hat", words)) == ["life_lost"]


def test_editing_the_word_list_does_not_give_a_life_back():
    position = play(begin("duel", "cat", "bog"), "hat", WAITING_ROOM)
    position = play(position, "mat", WAITING_ROOM.edited({"bat": Tier.RARE, "hat": None}))
    assert (verdicts(position), lives(position)) == (["life_lost", "forgiven"], [2, 3])


@pytest.mark.parametrize(
    ("word", "verdict", "line"),
    [
        ("cord", "closer", "Safe: CORD is closer to WARM."),
        ("care", "shortcut", "Safe: CARE is closer to WARM by way of rare words."),
        ("core", "life_lost", "CORE is a wait: it is no closer to WARM, and costs a life."),
        ("core", "forgiven", "CORE is no closer, but only a rare word was. Forgiven, this once."),
        ("warm", "closer", "WARM is the target."),
    ],
)
def test_each_verdict_is_explained(word, verdict, line):
    notes = begin("duel", "cold", "warm").mode.explain(JudgedMove(1, word, verdict), "warm")
    assert sentences(notes, "warm") == line
