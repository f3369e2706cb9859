from itertools import combinations
from random import Random

import pytest

from games.engine.puzzles.solved import SolvedPuzzle, puzzle_or_fault, solve_puzzle
from games.engine.puzzles.themes import fair_pairs, near_pairs
from solver import english

WORDS = english()


@pytest.mark.parametrize("length", [3, 4, 5])
def test_a_theme_has_just_the_pairs_that_solving_each_would_find(length):
    connected = [w for w in WORDS.everyday.graph(length).words if len(WORDS.neighbours(w)) > 7]
    theme = [*Random(length).sample(connected, 16), "zzzz", "wist"]
    solved = [puzzle_or_fault(pair, WORDS) for pair in combinations(theme, 2)]
    expected = {
        (p.start, p.target, p.par, p.difficulty, all(map(WORDS.is_common, p.solution)))
        for p in solved
        if isinstance(p, SolvedPuzzle) and p.fair and 3 <= p.par <= 7
    }

    assert len(expected) > 10
    assert sorted(fair_pairs(theme, WORDS)) == sorted(expected)


def test_pairs_in_common_words_with_plain_ends_come_first():
    theme = ["flak", "cats", "love", "rose", "date", "ring", "card", "gift", "hugs", "dear"]
    faults = [
        (not pair.in_common_words, pair.start.endswith("s") + pair.target.endswith("s"))
        for pair in fair_pairs(theme, WORDS)
    ]

    assert faults == sorted(faults)
    assert len(set(faults)) > 2


@pytest.mark.parametrize("pair", ["head tail", "love heart", "love luvv", "ugly love", "lvoe rsoe"])
def test_the_pairs_near_one_that_fails_are_fair(pair):
    near = near_pairs(*pair.split(), WORDS)

    assert near
    assert all(solve_puzzle(p.start, p.target, WORDS).fair for p in near)


def test_a_near_pair_keeps_one_end_and_prefers_a_word_of_like_meaning():
    near = near_pairs("warm", "heart", WORDS)

    assert all(pair.start == "warm" or pair.target == "heart" for pair in near)
    assert "love" in [pair.target for pair in near]


@pytest.mark.parametrize("pair", [("", ""), ("1", "2"), ("x" * 64, "y" * 64)])
def test_nonsense_has_nothing_near_it(pair):
    assert near_pairs(*pair, WORDS) == []
