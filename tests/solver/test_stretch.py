"""Steps that add or drop a letter, against an oracle that compares every two words."""

from itertools import pairwise, product
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Dictionary, english, find_word_ladder, shortest_ladder
from solver.search import is_cut_off
from solver.shortest import ShortestLadders
from solver.words import change_between, letters_apart
from tests.engine.support import adjacent, count_steps

UNIVERSE = ["".join(letters) for size in (1, 2, 3, 4) for letters in product("abc", repeat=size)]
lists = st.lists(st.sampled_from(UNIVERSE), min_size=2, max_size=40, unique=True)


@given(lists)
def test_every_search_agrees_with_the_oracle(chosen):
    words, (start, end) = Dictionary(chosen), chosen[:2]
    steps = count_steps([start], end, words)
    every = ShortestLadders.between(start, end, words.with_stretch())

    for find in (find_word_ladder, shortest_ladder):
        ladder = find(start, end, words, stretch=True)
        assert (len(ladder) - 1 if ladder else inf) == steps
        assert all(adjacent(*step) for step in pairwise(ladder or ()))
    assert (len(every.layers) - 1 if every else inf) == steps
    assert is_cut_off(start, end, words.with_stretch()) == (steps == inf)


@given(lists)
def test_a_word_has_the_same_neighbours_whenever_it_is_joined(chosen):
    """The first are joined singly, and the rest a whole length at once."""
    forwards, backwards = (Dictionary(chosen).with_stretch() for _ in range(2))
    found = {word: backwards.neighbours(word) for word in reversed(chosen)}

    for word in chosen:
        assert forwards.neighbours(word) == found[word]
        assert sorted(found[word]) == sorted(other for other in chosen if adjacent(word, other))


def test_changes_come_before_drops_and_drops_before_additions():
    words = Dictionary(
        ["cat", "cot", "bat", "at", "ca", "scat", "coat", "cart", "cast", "cats"]
    ).with_stretch()

    assert words.neighbours("cat") == [
        "bat",
        "cot",
        "at",
        "ca",
        "scat",
        "coat",
        "cart",
        "cast",
        "cats",
    ]


def test_without_it_nothing_stretches():
    assert find_word_ladder("sun", "moon", stretch=True) == ["sun", "son", "oon", "moon"]
    assert find_word_ladder("sun", "moon") is shortest_ladder("sun", "moon") is None
    assert {len(word) for word in english().neighbours("sun")} == {3}


@pytest.mark.parametrize(
    ("word", "other", "change", "apart"),
    [
        ("cap", "cup", ("change", 1), 1),
        ("cap", "clap", ("add", 1), 1),
        ("cap", "caps", ("add", 3), 1),
        ("wheat", "heat", ("drop", 0), 1),
        ("cap", "cap", None, 0),
        ("cap", "clip", None, 2),
        ("at", "that", None, 2),
        ("heat", "eats", None, 2),
    ],
)
def test_a_step_is_named_with_its_place_in_the_longer_word(word, other, change, apart):
    assert change_between(word, other) == change
    assert letters_apart(word, other, stretch=True) == apart
