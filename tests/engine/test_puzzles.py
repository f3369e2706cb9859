import re
from random import Random

import pytest

from games.engine.puzzles.solved import puzzle_or_fault, solve_puzzle
from games.engine.refusals import Refusal
from games.wording.refusals import message_of
from solver import Dictionary, english, find_word_ladder
from solver.routes import components
from solver.words import Tier

WORDS = Dictionary(["cat", "cot", "cog", "dot", "dog", "emu", "bird"])


def test_a_puzzle_has_its_par_and_counts_its_shortest_ladders():
    puzzle = solve_puzzle(" CAT ", "Dog", WORDS)

    assert (puzzle.start, puzzle.target, puzzle.par, puzzle.everyday_par) == ("cat", "dog", 3, 3)
    assert puzzle.fair
    assert puzzle.ladder_count == 2


def test_the_ladder_shown_is_an_everyday_one():
    for rare, plain in (("dot", "cog"), ("cog", "dot")):
        puzzle = solve_puzzle("cat", "dog", WORDS.edited({rare: Tier.RARE}))

        assert puzzle.solution == ["cat", "cot", plain, "dog"]
        assert puzzle.fair


@pytest.mark.parametrize(
    ("changes", "everyday_par"),
    [
        ({"cot": Tier.RARE}, None),
        ({"cot": Tier.RUDE} | dict.fromkeys(["bat", "bag", "bog"], Tier.EVERYDAY), 4),
        ({"dog": Tier.RARE}, 3),
    ],
)
def test_an_unfair_puzzle_has_both_figures(changes, everyday_par):
    puzzle = solve_puzzle("cat", "dog", WORDS.edited(changes))

    assert (puzzle.fair, puzzle.par, puzzle.everyday_par) == (False, 3, everyday_par)


def test_the_narrowed_search_gives_the_same_par_as_the_whole_one():
    random = Random(1)
    joined = sorted(components(english(), 3)[0])
    for _ in range(40):
        pair = tuple(random.sample(joined, 2))

        assert solve_puzzle(*pair, english()).par == len(find_word_ladder(*pair, english())) - 1


@pytest.mark.parametrize(
    ("start", "target", "code", "named"),
    [
        ("cat", "", "bad_request", "both"),
        ("cat", "bird", "wrong_length", "BIRD has four letters"),
        ("cat", "dxg", "not_a_word", "DXG"),
        ("cat", "CAT", "same_word", "different"),
        ("cat", "emu", "no_ladder", "CAT to EMU"),
    ],
)
def test_an_invalid_pair_is_refused_with_the_reason(start, target, code, named):
    with pytest.raises(Refusal) as refusal:
        solve_puzzle(start, target, WORDS)
    assert re.search(named, message_of(refusal.value))

    assert refusal.value.code is code
    stored = message_of(puzzle_or_fault((start, target), WORDS))  # with Stretch where it is needed
    is_stretched = code == "wrong_length"
    assert stored == ("No ladder joins CAT to BIRD." if is_stretched else message_of(refusal.value))
