"""Ratings, picks and tips, with no database."""

from itertools import pairwise
from random import Random

import pytest

from games.engine.analysis.tips import Technique, Tip, tip_for
from games.engine.puzzles.difficulty import detours
from games.engine.puzzles.levels import Estimate, level_of, score_of
from games.engine.puzzles.rating import EASIEST, HARDEST, pick_rated
from games.wording.tips import tip_sentence
from solver import Dictionary, english, shortest_ladder
from solver.shortest import ShortestLadders

WORDS = english()


def pick(wanted, seed=1, words=WORDS, played=(), is_allowed=bool):
    return pick_rated(wanted, played, is_allowed, Random(seed), words)


def test_a_miss_lies_between_a_win_and_a_loss():
    results = [(0, 0), (0, 1), (1, 1), (3, 4), (None, 0)]
    ratings = [Estimate().after(1000, score_of(*result)).mu for result in results]

    assert ratings == sorted(set(ratings), reverse=True)
    assert ratings[0] > Estimate().mu > ratings[1]


@pytest.mark.parametrize(("score", "after_ten", "after_thirty"), [(1, 14, 20), (0, 1, 1)])
def test_ten_games_go_far_and_thirty_reach_either_end(score, after_ten, after_thirty):
    estimate, levels = Estimate(), []
    for _ in range(30):
        estimate = estimate.after(min(max(estimate.rating, EASIEST), HARDEST), score)
        levels.append(level_of(estimate.rating))

    assert abs(levels[9] - after_ten) <= 2
    assert levels[-1] == after_thirty
    assert 600 <= estimate.rating <= 2900


@pytest.mark.parametrize("wanted", range(EASIEST, HARDEST + 1, 190))
def test_a_pick_is_near_the_rating_and_common_words_reach_par(wanted):
    puzzle, rating = pick(wanted)

    assert abs(rating - wanted) <= 130
    assert len(shortest_ladder(puzzle.start, puzzle.target, WORDS.common)) - 1 == puzzle.par
    assert len(shortest_ladder(puzzle.start, puzzle.target, WORDS)) - 1 == puzzle.par


def test_the_range_runs_from_a_childs_ladder_to_an_experts():
    easiest, hardest = ([pick(end, seed).puzzle for seed in range(6)] for end in (0, 9999))

    assert {(len(each.start), each.par) for each in easiest} == {(3, 2)}
    assert max(each.par for each in hardest) >= 9
    assert min(detours(each.start, each.target, each.par) for each in hardest) >= 4


def test_a_small_list_of_long_words_gives_each_pair_once_and_then_none():
    words, played = Dictionary(["xxxxxxa", "xxxxxba", "xxxxcba", "xxxdcba"]), set()
    while found := pick(HARDEST, words=words, played=played):
        pair = frozenset((found.puzzle.start, found.puzzle.target))
        assert pair not in played
        played.add(pair)

    assert len(played) == 3
    assert pick(HARDEST, words=words, is_allowed=lambda ladder: False) is None


def every_ladder(shortest, word):
    onward = [rest for each in shortest.onward[word] for rest in every_ladder(shortest, each)]
    return [[word, *rest] for rest in onward or [[]]]


def test_every_tip_is_true_of_its_puzzle():
    def changes(ladder):
        for before, word in pairwise(ladder):
            yield from (
                (at, a, b) for at, (a, b) in enumerate(zip(before, word, strict=True)) if a != b
            )

    seen = set()
    for seed in range(80):
        puzzle = pick(800 + 12 * seed, seed).puzzle
        if not (tip := tip_for(puzzle.solution, [puzzle.start], WORDS)):
            continue
        seen.add(tip.technique)
        ladders = every_ladder(
            ShortestLadders.between(puzzle.start, puzzle.target, WORDS), puzzle.start
        )
        assert (tip.before, tip.word) in pairwise(puzzle.solution)
        for ladder in [*ladders, [tip.before, tip.word]]:
            if tip.technique is Technique.GIVE_UP_A_LETTER:
                assert any(puzzle.target[at] == old for at, old, _ in changes(ladder))
            elif tip.technique is Technique.SWAP_A_VOWEL:
                assert any((a in "aeiou") != (b in "aeiou") for _, a, b in changes(ladder))
            else:
                assert tip.neighbours == len(WORDS.everyday.neighbours(tip.word))
        assert tip.word.upper() in tip_sentence(tip)

    assert seen == set(Technique)


def test_a_tip_is_not_about_a_word_that_the_player_found():
    solution = ["cad", "cat", "cit", "sit", "sid"]
    words = Dictionary([*solution, "mad"])

    assert tip_for(solution, ["cad"], words) == Tip(Technique.GIVE_UP_A_LETTER, "cad", "cat")
    assert tip_for(solution, ["cad", "cat"], words) == Tip(Technique.WORK_BACK, "sit", "sid", 1)
    assert tip_for(solution, solution[:-1], words) is None
    assert tip_for(solution, ["cad"], Dictionary([*solution, "sad"])) is None
