import pytest

from games.engine import rules
from games.engine.analysis.review import review
from games.engine.commands import Resign
from games.wording.notes import comment
from solver import english
from solver.words import Tier
from tests.engine.support import FREE_MODES, begin, play, tiered

WORDS = tiered("cat cut cot dot dog cog hat ham")
WAITING_ROOM = tiered("cat hat mat pat rat sat bat bag")


def resigned(position, words, seat=1):
    return rules.apply(position, seat, Resign(), words)


def mistakes(ladder):
    return {step.word: step.better for step in ladder.steps if step.mistake}


def test_cold_to_warm():
    words = english().edited({"ware": Tier.RARE})
    game = play(begin("duel", "cold", "warm"), "cord core care card ward warm", words)
    (ladder,) = review(game, words)
    assert [step.steps_left for step in ladder.steps] == [4, 3, 3, 3, 2, 1, 0]
    assert [step.seat for step in ladder.steps] == [None, 1, 2, 1, 2, 1, 2]
    assert mistakes(ladder).keys() == {"core", "ward"}
    assert comment(ladder.steps[2], "warm") == "CORE is a wait that was not needed. WORD was safe."
    assert comment(ladder.steps[ladder.turning_point], "warm").startswith("WARD lets the win go.")


@pytest.mark.parametrize("mode", FREE_MODES)
def test_a_game_without_moves(mode):
    ladders = review(resigned(begin(mode, "cat", "dog"), WORDS), WORDS)
    assert [ladder.seat for ladder in ladders] == ([1, 2] if mode == "race" else [None])
    for ladder in ladders:
        assert [(step.word, step.steps_left) for step in ladder.steps] == [("cat", 3)]
        assert ladder.turning_point is None


@pytest.mark.parametrize("mode", FREE_MODES)
def test_passing_over_the_target_is_a_mistake(mode):
    game = resigned(play(begin(mode, "cat", "bat"), "hat", WAITING_ROOM, seat=1), WAITING_ROOM)
    assert mistakes(review(game, WAITING_ROOM)[0]) == {"hat": "bat"}


def test_in_classic_waiting_is_sound_and_handing_over_is_not():
    game = play(begin("classic", "cat", "bag"), "hat mat bat bag", WAITING_ROOM)
    (ladder,) = review(game, WAITING_ROOM)
    assert (mistakes(ladder), ladder.turning_point) == ({"bat": "pat"}, 3)


@pytest.mark.parametrize("ending", ["bat bag", "sat"])
def test_a_forced_loss_is_neither_a_mistake_nor_the_turning_point(ending):
    game = play(begin("duel", "cat", "bag"), f"hat mat pat rat {ending}", WAITING_ROOM)
    (ladder,) = review(game, WAITING_ROOM)
    assert not ladder.steps[5].mistake
    assert ladder.turning_point != 5


def test_cutting_off_the_target_with_fewer_lives_is_a_mistake():
    words = tiered("cat hat cab bat bag")
    (ladder,) = review(play(begin("duel", "cat", "bag"), "cab", words), words)
    assert (mistakes(ladder), ladder.turning_point) == ({"cab": "hat"}, 1)


def test_a_life_well_spent_is_no_mistake():
    # After the safe COT, the opponent has one way to wait, COB, and then there is none.
    words = tiered("cat cut cot cob cog dog")
    game = resigned(play(begin("duel", "cat", "dog"), "cut", words), words)
    assert game.moves[0].verdict == "life_lost"
    assert mistakes(review(game, words)[0]) == {}


@pytest.mark.parametrize("mode", ["coop", "solo"])
def test_against_par_a_step_that_gets_no_closer_is_a_mistake(mode):
    (ladder,) = review(play(begin(mode, "cat", "dog"), "cut cot dot dog", WORDS), WORDS)
    assert (mistakes(ladder), ladder.turning_point) == ({"cut": "cot"}, 1)


def test_a_race_has_a_review_for_each_ladder_and_blames_a_dead_end_once():
    game = play(begin("race", "cat", "dog"), "hat ham", WORDS, seat=1)
    lost, won = review(play(game, "cot dot dog", WORDS, seat=2), WORDS)
    assert [step.steps_left for step in lost.steps] == [3, None, None]
    assert (mistakes(lost), lost.turning_point) == ({"hat": "cot"}, 1)
    assert (mistakes(won), won.turning_point) == ({}, None)


def test_a_game_is_reviewed_after_its_words_have_left_the_list():
    game = play(begin("duel", "cat", "dog"), "cot dot dog", WORDS)
    (ladder,) = review(game, game.accepted(tiered("hat")))
    assert [step.steps_left for step in ladder.steps] == [3, 2, 1, 0]
