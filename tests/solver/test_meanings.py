"""The shipped clues and meanings, held to their rules."""

import re

import pytest

from solver import Dictionary, english
from solver.meanings import build, clue_for, meaning_of
from solver.words import Tier

WORDS = english()
MEANINGS = dict(line.split("\t") for line in WORDS.language.text("meanings.tsv").splitlines())


def base_of(word):
    entry = MEANINGS.get(word, "")
    return entry[1:] if entry.startswith("=") else word


def test_each_common_word_of_three_to_five_letters_has_a_clue_and_no_other_word_does():
    assert set(english().language.clues) == {word for word in WORDS.common if len(word) <= 5}


def test_no_clue_is_too_long_or_holds_its_word_in_any_form():
    def is_faulty(word, clue):
        bases = map(base_of, re.findall("[a-z]+", clue.lower()))
        return not 0 < len(clue) <= 60 or word in clue.lower() or base_of(word) in bases

    assert {
        word: clue for word, clue in english().language.clues.items() if is_faulty(word, clue)
    } == {}


def test_no_two_words_share_a_clue():
    assert len({clue.lower() for clue in english().language.clues.values()}) == len(
        english().language.clues
    )


def test_every_common_word_has_a_meaning_and_nearly_every_everyday_word():
    def has_one(word):
        return not MEANINGS.get(base_of(word), "=").startswith("=")

    assert [word for word in WORDS.common if not has_one(word)] == []
    assert sum(map(has_one, WORDS.everyday)) >= 0.97 * len(WORDS.everyday)
    assert [word for word in MEANINGS if not has_one(word)] == []


@pytest.mark.parametrize(
    ("word", "base"),
    [
        *[("cots", "cot"), ("baked", "bake"), ("mice", "mouse"), ("ran", "run")],
        *[("running", "run"), ("bigger", "big"), ("cities", "city")],
        *[(word, word) for word in ("saw", "news", "does", "seed", "king", "butter", "pants")],
    ],
)
def test_an_inflection_has_the_meaning_of_its_base(word, base):
    assert meaning_of(word, WORDS) == (base, MEANINGS[base])


def test_a_clue_leads_the_meaning():
    assert meaning_of("cot", WORDS).text.startswith(english().language.clues["cot"])


def test_no_meaning_holds_a_rude_word_or_calls_its_sense_a_slur():
    rude = {word for word in WORDS if WORDS.tier(word) is Tier.RUDE}
    marks = re.compile(r"ethnic slur|offensive (term|name)|obscene (term|word)|vulgar slang")

    assert rude.isdisjoint(MEANINGS)
    assert [
        word
        for word, text in MEANINGS.items()
        if marks.search(text.lower()) or rude & set(re.findall(r"\b[a-z]+\b", text))
    ] == []


def test_a_word_with_a_clue_has_only_a_second_sense_that_was_written_for_it():
    second, replaced = build.read_table("second_senses.tsv"), build.read_table("written.tsv")
    led_by_clue = [
        word for word in english().language.clues if word not in replaced and base_of(word) == word
    ]

    def rest(word):
        return MEANINGS[word][len(english().language.clues[word]) :].lstrip(". ")

    assert [
        w
        for w in led_by_clue
        if "___" not in english().language.clues[w] and rest(w) != second.get(w, "")
    ] == []
    assert (rest("dive"), rest("bull"), rest("some")) == ("", "", "")
    assert rest("bat") == "A wooden club for hitting a ball."


@pytest.mark.parametrize("word", ["spade", "fairy", "frog", "queen", "cracker", "tool", "fruit"])
def test_a_harmless_word_keeps_to_its_harmless_senses(word):
    assert not re.search(
        "homosexual|slur|descent|penis|white person", meaning_of(word, WORDS).text, re.I
    )


def test_an_english_file_has_clues_and_a_french_one_has_none():
    own, french = (
        Dictionary(["cat", "pain"]),
        Dictionary(["pain", "chat", "oiseau", "jeu", "eau", "fleur", "avec"]),
    )

    assert clue_for("pain", own) == english().language.clues["pain"]
    assert (clue_for("pain", french), meaning_of("pain", french).text) == (None, None)


def test_the_build_says_how_to_get_wordnet(tmp_path, capsys):
    assert build.main(["--wordnet", str(tmp_path)], tmp_path) == 2
    assert "apt-get install wordnet-base" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
