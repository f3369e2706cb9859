from random import Random
from statistics import fmean

import pytest

from benchmarks.selfplay import casual_losses
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.gentleness import can_be_climbed_by_eye, has_several_ladders
from games.engine.puzzles.picker import LENGTHS, pick_puzzle
from solver import Dictionary, english
from solver.shortest import ShortestLadders

ONE_LADDER = ["cat", "cot", "dot", "dog"]
THREE_LADDERS = [*ONE_LADDER, "cog", "dat"]


@pytest.mark.parametrize("length", LENGTHS)
def test_a_gentle_puzzle_is_short_and_has_three_ladders_of_common_words(length):
    random = Random(length)
    puzzles = [pick_puzzle(english(), length, random, gentle=True) for _ in range(12)]

    assert {puzzle.par for puzzle in puzzles} == ({3, 4} if length == 3 else {4, 5})
    for puzzle in puzzles:
        ladders = ShortestLadders.between(puzzle.start, puzzle.target, english().common)
        assert len(ladders.layers) == puzzle.par + 1
        assert ladders.count() >= 3


def test_casual_players_lose_a_life_on_at_most_a_quarter_of_their_moves():
    random = Random(1)
    gentle, others = (
        [pick_puzzle(english(), 4, random, gentle=gentle) for _ in range(60)]
        for gentle in (True, False)
    )

    assert fmean(casual_losses(gentle, english(), random)) <= 0.25
    assert fmean(casual_losses(others, english(), random)) > 0.25


def test_ladders_are_counted_at_par():
    assert has_several_ladders(Dictionary(THREE_LADDERS), "cat", "dog", 3)
    assert not has_several_ladders(Dictionary(THREE_LADDERS), "cat", "dog", 4)
    assert not has_several_ladders(Dictionary([*ONE_LADDER, "cog"]), "cat", "dog", 3)


def test_a_puzzle_whose_likeliest_words_lead_nowhere_cannot_be_climbed_by_eye():
    # Three ways round by Z, and a blind alley that looks closer.
    ladders = ["aaa", "aaz", "baz", "abz", "bbz", "aay", "bay", "bby", "bbb"]
    assert can_be_climbed_by_eye(Dictionary(ladders), "aaa", "bbb", 4)
    with_alley = Dictionary([*ladders, "aab"])
    assert has_several_ladders(with_alley, "aaa", "bbb", 4)
    assert not can_be_climbed_by_eye(with_alley, "aaa", "bbb", 4)


@pytest.mark.parametrize("parity", [0, 1])
@pytest.mark.parametrize("difficulty", [None, Difficulty.MEDIUM])
def test_a_pick_has_the_par_that_is_wanted(parity, difficulty):
    random, terms = Random(1), {"gentle": not difficulty, "wants_par": lambda n: n % 2 == parity}

    pars = [pick_puzzle(english(), 4, random, difficulty, **terms).par for _ in range(5)]

    assert {par % 2 for par in pars} == {parity}


def test_both_wishes_give_way_where_the_list_has_no_such_puzzle():
    words = Dictionary(ONE_LADDER)

    puzzle = pick_puzzle(words, 3, Random(1), gentle=True, wants_par=lambda par: par == 4)

    assert {puzzle.start, puzzle.target} == {"cat", "dog"}
