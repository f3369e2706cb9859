"""Each language's words, clues and titled puzzles, held to their rules."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from games.players.offence import obscenity_in
from games.puzzles.models import MAX_TITLE_LENGTH
from games.puzzles.starters import solved_starter
from solver import shortest_ladder, words_in
from solver.languages import ENGLISH, shipped_languages
from solver.words import Tier

EXAMPLES = {
    "es": {
        "accepted": "año ano café comimos vosotros wifi",
        "rude": "puta mierda",
        "none": "etc sra",
    },
    "fr": {
        "accepted": "été œuf mangeons septante wifi",
        "rude": "merde putain",
        "none": "paul iii",
    },
    "de": {
        "accepted": "bär bar straße und schnell jänner",
        "rude": "arsch scheiße",
        "none": "usw bzw",
    },
    "pt": {"accepted": "maçã pão comeram xícara", "rude": "merda porra", "none": "etc sra"},
}


@pytest.fixture(params=[code for code in shipped_languages() if code != ENGLISH])
def words(request):
    return words_in(request.param)


def puzzles_of(words):
    return words.language.rows("starters.csv") + words.language.rows("pack_puzzles.csv")


def words_of(text, words):
    return set(map(words.fold, re.findall(r"[^\W\d_]+", text)))


@pytest.mark.parametrize("code", EXAMPLES)
def test_inflections_and_regional_words_are_in_and_abbreviations_are_not(code):
    words, (accepted, rude, absent) = words_in(code), map(str.split, EXAMPLES[code].values())

    assert [word for word in accepted if word not in words] == []
    assert {words.tier(words.fold(word)) for word in rude} == {Tier.RUDE}
    assert [word for word in absent if word in words] == []


@pytest.mark.parametrize(
    ("code", "fit", "unfit"),
    [
        ("de", "haus", "ging"),
        ("fr", "mois", "chats"),
        ("es", "mes", "gatos"),
        ("pt", "casa", "gatos"),
    ],
)
def test_what_may_end_a_puzzle_is_each_languages_own_rule(code, fit, unfit):
    assert list(map(words_in(code).language.is_fit_end, (fit, unfit))) == [True, False]


def test_every_word_can_be_typed_on_its_keyboard(words):
    assert set("".join(words)) <= set("".join(words.language.keyboard))
    assert set(map(len, words)) == set(range(3, 9))


def test_the_example_is_a_shortest_ladder_of_common_words(words):
    example = words.language.example

    assert all(word in words.common.neighbours(before) for before, word in pairwise(example))
    assert len(shortest_ladder(example[0], example[-1], words)) == len(example)


def test_each_short_common_word_has_a_clue_of_its_own_that_does_not_hold_it(words):
    clues = words.language.clues

    def is_faulty(word, clue):
        said = words_of(clue, words)
        is_rude = any(words.tier(each) is Tier.RUDE for each in said if each in words)
        return is_rude or word in said or not 0 < len(clue) <= 60

    assert {word for word in words.common if len(word) <= 4} <= set(clues) <= set(words.common)
    assert {word: clue for word, clue in clues.items() if is_faulty(word, clue)} == {}
    assert len(set(map(str.lower, clues.values()))) == len(clues)


def test_there_are_120_starters_and_three_packs_of_12_and_none_comes_twice(words):
    language, puzzles = words.language, puzzles_of(words)
    sizes = Counter(row["pack"] for row in language.rows("pack_puzzles.csv"))

    assert len(language.rows("starters.csv")) >= 120
    assert [sizes[pack["slug"]] for pack in language.rows("packs.csv")] == [12, 12, 12]
    assert len({frozenset((row["start"], row["target"])) for row in puzzles}) == len(puzzles)
    assert len({row["title"].lower() for row in puzzles}) == len(puzzles)


def test_each_puzzle_may_be_picked_has_clues_and_a_title_that_gives_nothing_away(words):
    language = words.language
    for row in puzzles_of(words):
        solved, title = solved_starter((row["start"], row["target"]), words), row["title"]

        assert solved, row
        assert set(solved.solution) <= set(language.clues) - language.jarring, row
        assert int(row.get("par", solved.par)) == solved.par, row
        assert words_of(title, words).isdisjoint(solved.solution), row
        assert 0 < len(title) <= MAX_TITLE_LENGTH, row
        assert not obscenity_in(title, language), row


def test_no_two_packs_share_a_slug():
    slugs = [row["slug"] for each in shipped_languages().values() for row in each.rows("packs.csv")]

    assert len(set(slugs)) == len(slugs)
