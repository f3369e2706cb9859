import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest
from django.db import connection

from games.engine.puzzles import picker
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import may_be_picked
from games.engine.refusals import Refusal
from games.puzzles.dailies import pick_daily
from games.puzzles.generator import LATELY, Generator
from games.puzzles.models import Puzzle
from games.puzzles.starters import starter_titles
from solver import english
from tests.puzzles.fixtures import day


@pytest.fixture(scope="module")
def season():
    """Eighty weeks of proposals from a Monday: long enough to use up the starter set."""
    generator = Generator(english(), Random(1), [])
    return {day(n): generator.propose(day(n)) for n in range(560)}


def test_every_daily_meets_the_standard_of_a_picked_puzzle(season):
    assert all(may_be_picked(puzzle.solved(), english()) for puzzle in season.values())


def test_difficulty_rises_through_the_week(season):
    week = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]

    assert [puzzle.difficulty for puzzle in season.values()] == week * 80


def test_only_easy_days_swap_in_the_letters_one_by_one(season):
    straight = [
        puzzle for puzzle in season.values() if puzzle.solved().difficulty_score.detours == 0
    ]

    assert {puzzle.difficulty for puzzle in straight} == {"easy"}


def test_no_pair_returns_and_no_word_returns_soon(season):
    for (first_day, first), (second_day, second) in combinations(season.items(), 2):
        shared = set(first.pair) & set(second.pair)
        assert len(shared) <= (1 if second_day - first_day > LATELY else 0)


def test_a_year_comes_from_the_starter_set_with_its_titles(season):
    year, titles = [season[day(n)] for n in range(365)], starter_titles("en")

    assert sum(puzzle.title == titles.get(puzzle.pair) for puzzle in year) >= 360


def test_a_day_keeps_its_puzzle(db):
    picked = pick_daily(day(0), "en")

    assert pick_daily(day(0), "en") == picked == Puzzle.objects.get()
    assert (picked.date, picked.picked) == (day(0), True)


def test_a_tiny_dictionary_is_used_up_and_then_refused(db, use_dictionary):
    use_dictionary("cat cot dot dog")

    assert set(pick_daily(day(5), "en").pair) == {"cat", "dog"}
    with pytest.raises(Refusal, match="too small"):
        pick_daily(day(500), "en")


def test_a_dictionary_of_long_words_in_another_alphabet_has_a_daily(db, use_dictionary):
    use_dictionary("ааааааа баааааа ббааааа бббаааа ббббааа")

    assert pick_daily(day(0), "en").par == 4


def test_first_visitors_at_the_same_instant_get_the_same_puzzle(transactional_db):
    together = threading.Barrier(4)

    def visit(_):
        together.wait()
        try:
            return pick_daily(day(6), "en").pair
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as visitors:
        pairs = set(visitors.map(visit, range(4)))

    assert pairs == {Puzzle.objects.get().pair}


def test_a_kind_that_runs_short_does_not_search_the_list_again_each_day(monkeypatch):
    words = english().edited({word: None for word in english() if len(word) != 3})
    generator, searched = Generator(words, Random(1), []), []
    search = picker.distances_to
    monkeypatch.setattr(
        picker, "distances_to", lambda *args, **kw: searched.append(args[0]) or search(*args, **kw)
    )

    pairs = {generator.propose(day(n), 3, Difficulty.HARD).pair for n in range(30)}

    assert len(pairs) == 30
    assert generator.early_returns > 0
    assert len(searched) == len(set(searched)) > 0
