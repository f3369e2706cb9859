import json

import pytest

from solver import Dictionary, UnusableFile
from solver.readers.pairs import BadLine, PairLine, read_pairs

PAIRS = [("cat", "dog"), ("niño", "niña"), ("cat", "dog")]


@pytest.fixture
def read(tmp_path):
    def read(text):
        path, notes = tmp_path / "pairs.txt", []
        path.write_bytes(text.encode())
        return read_pairs(path, Dictionary(["cat", "dog"]), notes.append), notes

    return read


def each(template):
    return "".join(template.format(*pair) + "\n" for pair in PAIRS)


@pytest.mark.parametrize(
    "template",
    [
        *(f"{{}}{mark}{{}}" for mark in (" ", "\t", ",", " ; ", "->", " --> ", " => ", "→", "|")),
        '"{}","{}"',
        "'{}' '{}'",
        "“{}” “{}”",
        "  {} {}  # why not\r",
        "{},{},,\n,,,",
    ],
)
def test_every_way_of_writing_a_pair(read, template):
    rows, notes = read(each(template).upper())
    assert ([row[:2] for row in rows], notes) == (PAIRS, [])


@pytest.mark.parametrize(
    ("heading", "template"),
    [
        ("start,end", "{},{}"),
        ('"Start word";"End word"', "{};{}"),
        ("source target", "{} {}"),
        ("word1,word2", "{},{}"),
        ("Week 3: ladders", "{} {}"),
        ("Homework pairs", "{} {}"),
        ("Annual report,\nstart,end", "{},{}"),
        ("target,start", "{1},{0}"),
        ("date,start,target,title", ',{},{},"Pets, mostly"'),
        ("start\tend\tnote", "{}\t{}"),
    ],
)
def test_titles_and_headers_are_skipped_with_a_note(read, heading, template):
    rows, notes = read(f"{heading}\n{each(template)}")
    assert [row[:2] for row in rows] == PAIRS
    assert len(notes) == len(heading.splitlines())


@pytest.mark.parametrize("first", ["Cat dog", "cat horse", "cat xyz", "don't won't"])
def test_a_first_line_of_two_words_is_a_pair(read, first):
    rows, notes = read(f"{first}\ncat dog\n")
    assert (rows[0], notes) == (PairLine(*first.lower().split(), line=1), [])


def test_bad_lines_keep_their_numbers(read):
    rows, _ = read("A title, of sorts\rcat\r\r# skip\rcat dog\rcat cot dog\r12 34\r")
    assert [(type(row), row.line) for row in rows] == [
        (BadLine, 2),
        (PairLine, 5),
        (BadLine, 6),
        (BadLine, 7),
    ]


@pytest.mark.parametrize("text", ["start,end\n", "# none\n", "cat\n"])
def test_a_file_without_pairs_is_unusable(read, text):
    with pytest.raises(UnusableFile, match="holds no pairs"):
        read(text)


@pytest.mark.parametrize(
    "text", ["HOMEWORK PAIRS\ncat dog", "my pairs\ncat,dog", "start,stop\ncat,dog"]
)
def test_two_words_that_are_no_puzzle_and_unlike_the_pairs_are_skipped(read, text):
    rows, notes = read(text)
    assert (rows, len(notes)) == ([PairLine("cat", "dog", 2)], 1)


def test_a_puzzle_is_never_taken_for_a_title(read):
    rows, notes = read("cat dog\nbegin end\ndog cat")
    assert ([row.start for row in rows], notes) == (["cat", "begin", "dog"], [])


OBJECTS = [{"start": start, "end": end} for start, end in PAIRS]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(OBJECTS, indent=2),
        json.dumps(PAIRS),
        json.dumps({"tags": ["fun", "easy"], "version": 1, "puzzles": OBJECTS}),
        json.dumps({"words": ["bat", "bit"], "pairs": PAIRS}),
        json.dumps({"easy": OBJECTS[:1], "hard": OBJECTS[1:]}),
        json.dumps({f"2027-03-1{n}": pair for n, pair in enumerate(PAIRS)}),
        json.dumps([{"targetWord": b, "path": [a, b], "startWord": a} for a, b in PAIRS]),
        "\n".join(map(json.dumps, OBJECTS)),
    ],
)
def test_pairs_in_json(read, text):
    rows, notes = read(text)
    assert (rows, notes) == ([PairLine(*p, n, "item") for n, p in enumerate(PAIRS, start=1)], [])


def test_a_bad_item_of_json_keeps_its_number(read):
    rows, _ = read(json.dumps([{"start": "cat"}, OBJECTS[0], {"start": "c\ud800", "end": 7}, "x"]))
    assert [type(row) for row in rows] == [BadLine, PairLine, BadLine, BadLine]
    assert rows[2] == BadLine("expected two words, but found 'c?, 7'.", 3, "item")


@pytest.mark.parametrize("text", ['{"a": 1}', "[]"])
def test_json_without_pairs_is_shown_how_to_write_them(read, text):
    with pytest.raises(UnusableFile, match=r'holds no pairs.*"start"'):
        read(text)


def test_unknown_keys_are_named_once(read):
    with pytest.raises(UnusableFile, match="keys, 's', 'e', name no start and target"):
        read(json.dumps([{"s": "cat", "e": "dog"}] * 2000))
