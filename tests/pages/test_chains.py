"""Making ladders from a teacher's list or from a sound."""

import base64
from itertools import pairwise

import pytest

from solver import english
from solver.patterns import words_with
from tests.curation.support import workbook
from tests.engine.support import adjacent
from tests.support.stored_games import post

pytestmark = pytest.mark.django_db

BLENDS = [
    "cap",
    "clap",
    "clip",
    "club",
    "flip",
    "flag",
    "flat",
    "plan",
    "plug",
    "plum",
    "slip",
    "slap",
    "glad",
    "blot",
    "sled",
]


def assert_are_ladders(ladders, sizes):
    for words in (ladder["words"] for ladder in ladders):
        assert len(set(words)) == len(words) in sizes
        assert all(adjacent(*step) for step in pairwise(words))


def test_a_list_is_joined_by_few_other_words_that_suit_a_child(client):
    made = post(client, "/api/chains", words=[*BLENDS, " Rhythm", "AT"]).json()
    placed = [word for ladder in made["ladders"] for word in ladder["words"]]
    others = [word for word in placed if word not in (*BLENDS, "at")]

    assert_are_ladders(made["ladders"], range(3, 13))
    assert made["left_out"] == ["rhythm"]
    assert {*BLENDS, "at"} <= {*placed}
    assert len(others) < len(BLENDS)
    assert all(
        word in english().language.clues and word not in english().language.jarring
        for word in others
    )
    assert post(client, "/api/packs", puzzles=made["ladders"]).status_code == 201


def test_without_stretch_a_ladder_keeps_to_one_length(client):
    made = post(client, "/api/chains", words=BLENDS, stretch=False).json()

    assert {len({*map(len, ladder["words"])}) for ladder in made["ladders"]} == {1}


def test_each_pattern_gives_new_ladders_of_its_own_words(client):
    keys = [pattern["key"] for pattern in client.get("/api/patterns").json()["patterns"]]

    assert len(keys) >= 9
    for key in keys:
        one, two = (post(client, "/api/chains", pattern=key).json()["ladders"] for _ in range(2))
        assert_are_ladders(one, range(8, 11))
        assert one
        assert one != two
        assert {word for ladder in one for word in ladder["words"]} <= {*words_with(key)}


@pytest.mark.parametrize(
    ("pattern", "has", "lacks"),
    [
        ("short-a", "cat clap sand", "was car ball cake"),
        ("short-i", "pin slip", "kind bird night"),
        ("short-u", "cup drum", "put full burn"),
        ("silent-e", "cake five home", "have give come one"),
        ("blends", "clap stop hand", "walk ship cat"),
        ("digraphs", "ship thin duck", "cat clap"),
    ],
)
def test_a_pattern_is_a_sound_and_not_only_a_spelling(pattern, has, lacks):
    assert {*f"{has} {lacks}".split()} & {*words_with(pattern)} == {*has.split()}


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({}, "either words or a pattern"),
        ({"pattern": "long-q"}, "short-a"),
        ({"words": ["cat", "don't"]}, "DON'T"),
        ({"words": ["cat", "shit"]}, "rude"),
        ({"words": sorted(english().language.clues)[:101]}, "This list has 101"),
    ],
)
def test_a_bad_list_is_told_why(client, body, said):
    answer = post(client, "/api/chains", **body)

    assert answer.status_code == 400
    assert said in answer.json()["message"]


@pytest.mark.parametrize(
    "source",
    [
        "cap clap clip flip",
        "Cap, CLAP; clip,\r\nflip, cap.\r\n",
        "Week 12 spellings\nName: ______\n\n1. cap\n2) clap\n3 clip\n4.flip",
        "Spellings: cap clap clip flip",
        "Blends\n\n• cap\n• clap\n- clip\n* flip",
        "1. cap\t3. clip\n2. clap\t4. flip",
        "1. cap: for your head\n2. clap: hands\n3. clip: it holds\n4. flip: over",
        "cap: a hat\nclap: what hands do\nclip: to cut\nflip: turn, fast",
        "1. cap - a hat\n2. clap – what hands do\n3. clip = to cut\n4. flip - turn",
        "1. cap   I wear a cap.\n2. clap\tWe all clap!\n3. clip A clip holds it.\n4. flip",
        "a) cap  b) clap\n(c) clip\nd. flip",
        "1. cap\n2. clap\n3. clip\nChallenge words\nflip",
        "Spellings\nCap\nClap\nClip\nFlip",
        "o\tcap (n.)\no\tclap (v.)\no\tclip\no\tflip",
        "Monday: cap clap\nTuesday: clip, flip",
        "ap: cap clap\nip: clip flip",
        'Word,Sentence\ncap,"A hat.\nOr a lid."\nclap,\nclip,\nflip,',
        "Word,Sentence\ncap,My cap is red\nclap,We clap\nclip,A clip\nflip,Flip it",
        "\ufeffcap\r\nclap\r\nclip\r\nflip\r\n".encode("utf-16-le"),
        workbook(Week=[["Week 3 words"], [1, "cap", 3, "clip"], [2, "clap", 4, "flip"]]),
    ],
    ids=range(20),
)
def test_a_list_is_read_as_teachers_have_it(client, source):
    is_text = isinstance(source, str)
    body = {"text": source} if is_text else {"file": base64.b64encode(source).decode()}

    words = post(client, "/api/pack-editor/read", **body).json()["words"]

    assert sorted(words) == ["cap", "clap", "clip", "flip"]


@pytest.mark.parametrize(
    ("data", "said"), [(b"%PDF-1.7", "paste"), ("niño".encode("cp1252"), "UTF-8")]
)
def test_a_file_that_cannot_be_read_is_told_what_to_do(client, data, said):
    answer = post(client, "/api/pack-editor/read", file=base64.b64encode(data).decode())

    assert said in answer.json()["message"]


def test_what_is_suggested_fits_between_two_words_and_is_not_used(client):
    for after, used in (("clip", ["clap"]), ("slap", [])):
        ways = post(client, "/api/pack-editor/between", before="cap", after=after, used=used).json()
        assert ways["ways"]
        for way in ways["ways"]:
            assert_are_ladders([{"words": ["cap", *way, after]}], range(3, 7))
            assert not {*way} & {*used}
