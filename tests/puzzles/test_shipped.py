"""The starter set and the packs, held to their rules."""

import re
from collections import Counter

import pytest

from games.players.offence import obscenity_in
from games.puzzles.models import MAX_TITLE_LENGTH
from games.puzzles.packs import shipped_packs
from games.puzzles.shipped import shipped_rows
from games.puzzles.starters import solved_starter
from solver import english, shortest_ladder

STARTERS = shipped_rows("starters.csv", "en")
ALL = [
    (row["start"], row["target"], row["title"])
    for row in STARTERS + shipped_rows("pack_puzzles.csv", "en")
]


def test_there_are_enough_for_a_year_at_each_difficulty():
    pairs = [(row["start"], row["target"]) for row in STARTERS]
    levels = Counter(solved_starter(pair, english()).difficulty for pair in pairs)

    assert len(pairs) >= 500
    assert levels >= Counter(easy=2 * 53, medium=3 * 53, hard=2 * 53)


def test_ten_packs_or_more_have_twelve_each():
    packs = shipped_packs("en")

    assert len(packs) >= 10
    assert {len(pack.entries) for pack in packs} == {12}
    assert all(pack.title and pack.description for pack in packs)


def test_each_may_be_picked_and_its_title_gives_no_word_away():
    faults = []
    for start, target, title in ALL:
        solved = solved_starter((start, target), english())
        said = set(re.findall("[a-z]+", title.lower()))
        if not solved or not said.isdisjoint(solved.solution):
            faults.append((start, target, title))

    # Its par needs CARN, so the site would not pick it.
    assert [fault[:2] for fault in faults] == [("acorn", "oak")]


def test_each_has_a_clean_title_of_its_own():
    titles = [title for _, _, title in ALL]

    assert [
        t
        for t in titles
        if not 0 < len(t) <= MAX_TITLE_LENGTH or obscenity_in(t, english().language)
    ] == []
    assert len(set(map(str.lower, titles))) == len(titles)


def test_no_pair_is_shipped_twice_either_way_round():
    assert len({frozenset(puzzle[:2]) for puzzle in ALL}) == len(ALL)


@pytest.mark.django_db
def test_no_pack_shows_a_child_a_jarring_word():
    entries = [entry for pack in shipped_packs("en") for entry in pack.entries]

    assert [
        entry.pair for entry in entries if english().language.jarring & set(entry.clued_ladder)
    ] == []


@pytest.mark.django_db
def test_a_packs_stated_par_and_stretch_are_right():
    entries = [entry for pack in shipped_packs("en") for entry in pack.entries]

    assert sum(entry.stretch for entry in entries) == 3 * 12
    for entry in entries:
        ladder = shortest_ladder(*entry.pair, english().without_rude, stretch=entry.stretch)
        assert (entry.pair, entry.par) == (entry.pair, len(ladder) - 1)
        assert entry.stretch == (len(entry.start) != len(entry.target))
