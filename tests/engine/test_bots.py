from random import Random
from statistics import mean

import pytest

from benchmarks.selfplay import Match
from games.engine import rules
from games.engine.bots import Strength, choose, pause
from games.engine.commands import Play, Resign, Undo
from games.engine.puzzles.picker import pick_puzzle
from solver import english
from tests.engine.support import begin, play, tiered

every_strength = pytest.mark.parametrize("strength", Strength)
every_bot_mode = pytest.mark.parametrize("mode", ["classic", "duel", "race"])


def choices(position, strength, words, seat=1):
    """Every word that the bot is seen to choose, over many seeds."""
    return {choose(position, seat, strength, words, Random(seed)).word for seed in range(60)}


@every_strength
@every_bot_mode
def test_a_bot_takes_the_target(mode, strength):
    words = tiered("cat hat mat", rude="bat")
    assert choices(begin(mode, "cat", "bat"), strength, words) == {"bat"}


@pytest.mark.parametrize("mode", ["classic", "duel"])
def test_only_the_weaker_bots_ever_hand_over_the_win(mode):
    position, words = begin(mode, "cat", "bag"), tiered("cat hat bat bag")
    assert choices(position, Strength.HARD, words) == {"hat"}
    assert choices(position, Strength.EASY, words) == {"hat", "bat"}


def test_hard_counts_the_waiting_moves():
    # HAT and MAT answer each other. After CAB, the opponent can only play BAB, next to BAG.
    words = tiered("cat hat mat cab bab bat bag")
    assert choices(begin("classic", "cat", "bag"), Strength.HARD, words) == {"cab"}


def test_hard_prefers_a_tie_to_a_loss():
    words = tiered("cat bat bag cab")
    assert choices(begin("classic", "cat", "bag"), Strength.HARD, words) == {"cab"}


def test_a_lost_bot_lets_its_opponent_play_the_target():
    words = tiered("cat hat mat pat rat sat bat bag")
    position = play(begin("duel", "cat", "bag"), "hat mat pat rat", words)
    assert choices(position, Strength.HARD, words) == {"bat"}


def test_only_hard_plays_rare_words_by_choice():
    position, words = begin("race", "cat", "dog"), tiered("cat bat bag bog dog", rare="cot dot")
    chosen = [choices(position, strength, words) for strength in Strength]
    assert chosen == [{"bat"}, {"bat"}, {"cot"}]


@every_strength
@every_bot_mode
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (tiered("cat dog", rare="bat bag bog", rude="cot dot"), "bat"),
        (tiered("cat dog", rude="cot dot"), "cot"),
        (tiered("cat cot dog", rude="dat dot"), "cot"),
    ],
)
def test_a_bot_goes_beyond_its_words_no_further_than_it_must(mode, strength, words, expected):
    assert choices(begin(mode, "cat", "dog"), strength, words) == {expected}


@every_strength
def test_from_the_twentieth_move_of_classic_a_bot_plays_straight(strength):
    waits = [f"{letter}at" for letter in "defghijklmnopqrstuvwxyz"]
    words = tiered(" ".join(["cat", "bat", "bag", *waits]))
    position = play(begin("classic", "cat", "bag"), " ".join(waits[:18]), words)
    assert choices(position, strength, words) != {"bat"}
    assert choices(play(position, waits[18], words), strength, words, seat=2) == {"bat"}


@every_strength
def test_a_racing_bot_backs_out_of_a_dead_end(strength):
    words = tiered("cat cot dot dog hat ham")
    position = play(begin("race", "cat", "dog"), "hat", words, seat=2)
    assert choose(position, 2, strength, words, Random(0)) == Undo("hat")


@pytest.mark.parametrize(
    ("mode", "words", "expected"),
    [
        ("duel", tiered("cat mat dog", rude="hat"), Play("mat", "cat")),
        ("duel", tiered("cat dog"), Resign()),
        ("race", tiered("cat mat dog"), Resign()),
    ],
)
def test_a_bot_ends_a_game_whose_route_has_left_the_word_list(mode, words, expected):
    position = begin(mode, "cat", "dog")
    assert choose(position, 1, Strength.HARD, words, Random(0)) == expected
    assert rules.apply(position, 1, expected, words).outcome


@every_strength
def test_a_seed_fixes_the_choice(strength):
    position = begin("duel", "cold", "warm")
    first, second = (choose(position, 1, strength, english(), Random(7)) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(("strength", "seconds"), [("easy", 15), ("medium", 8), ("hard", 4)])
def test_pauses(strength, seconds):
    def pauses(mode):
        random = Random(0)
        return [pause(begin(mode, "cat", "dog"), Strength(strength), random) for _ in range(200)]

    assert mean(pauses("race")) == pytest.approx(seconds, rel=0.05)
    assert all(1 <= wait <= 2 for wait in pauses("duel") + pauses("classic"))


@pytest.mark.parametrize(("bot", "rival"), [("hard", "medium"), ("medium", "easy")])
def test_the_stronger_bot_wins_more_duels(bot, rival):
    match, random = Match(Strength(bot), Strength(rival)), Random(1)
    for _ in range(24):
        match.play(pick_puzzle(english(), 3, random), english(), random)
    assert match.wins > match.decided / 2
