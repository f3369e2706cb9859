import re
from random import Random

import pytest

from games.engine import rules
from games.engine.commands import AskHint, Play, Undo
from games.engine.modes import MODES
from games.engine.puzzles.picker import pick_puzzle
from games.engine.refusals import Refusal
from games.wording.refusals import message_of
from solver import Dictionary, english
from solver.shortest import plainest_ladder
from tests.engine.support import begin, play, refusal

CLUED, WORDS = MODES["clued"], english()
GAME = begin("clued", "cat", "dog", set_ladder=("cat", "cot", "dot", "dog"))


def ladder_for(start, target, words=WORDS):
    return CLUED.solution(plainest_ladder(start, target, words), words)


def test_each_clue_is_for_the_next_word_until_the_end():
    position, seen = GAME, []
    for word in ("cot", "dot", "dog", ""):
        seen.append(CLUED.facts(position, None, WORDS)["clue"])
        position = play(position, word, WORDS)

    assert seen == [
        english().language.clues["cot"],
        english().language.clues["dot"],
        english().language.clues["dog"],
        None,
    ]
    assert position.outcome.reason == "reached_target"


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (Play("cog", "cot"), "not_the_clue"),
        (Play("cxt", "cot"), "not_a_word"),
        (Play("dog", "cot"), "not_one_letter"),
        (Play("cat", "cot"), "already_used"),
        (Undo("cot"), "not_allowed"),
    ],
)
def test_the_clues_word_is_the_only_move(command, code):
    assert refusal(play(GAME, "cot", WORDS), 1, command, WORDS).code == code


def test_a_hint_keeps_to_the_ladder_though_another_is_as_short():
    for answer in ("dot", "cog"):
        game = begin("clued", "cot", "dog", set_ladder=("cot", answer, "dog"))
        assert rules.apply(game, 1, AskHint(), WORDS).hint(1).word == answer


def test_an_answer_outlives_its_removal_from_the_list():
    assert play(GAME, "cot dot dog", WORDS.edited({"dot": None})).outcome


def test_every_pick_has_a_clued_ladder_which_is_the_one_shown():
    random = Random(3)
    for length in [3, 4, 5] * 10:
        puzzle = pick_puzzle(WORDS, length, random)
        assert CLUED.solution(puzzle.solution, WORDS) == puzzle.solution


def test_an_own_list_is_searched_for_a_ladder_with_clues():
    words = Dictionary(["ham", "cam", "hat", "cat"])

    assert plainest_ladder("ham", "cat", words)[1] == "cam"
    assert ladder_for("ham", "cat", words) == ["ham", "hat", "cat"]


@pytest.mark.parametrize(
    ("start", "target", "words", "said"),
    [
        ("chair", "table", WORDS, "has no clue, such as [A-Z]{5}. Try other words"),
        ("better", "batter", WORDS, "BETTER has no clue"),
        ("avec", "aveu", Dictionary(["avec", "aveu"]), "The clues are English"),
    ],
)
def test_a_pair_without_clues_is_told_what_to_try(start, target, words, said):
    with pytest.raises(Refusal) as raised:
        ladder_for(start, target, words)
    assert re.search(said, message_of(raised.value))

    assert raised.value.code == "no_clues"
