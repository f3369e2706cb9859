import pytest

from solver import UnusableFile
from solver.readers.tables import Header, TableReader

READER = TableReader([("start", "end"), ("from", "to")])


@pytest.mark.parametrize(
    ("cells", "places"),
    [
        (["start", "end"], [0, 1]),
        (["n", " END ", "Start_Word (required)"], [2, 1]),
        (["wordFrom", "wordTo"], [0, 1]),
        (["from", "to", "start", "end"], [2, 3]),
        (["start word", "start", "end"], [1, 2]),
    ],
)
def test_a_header_gives_the_columns_of_its_surest_names(cells, places):
    assert READER.find_header([(1, ["Plan"]), (3, cells)]) == Header(3, cells, places)


def test_names_from_different_headers_make_none():
    assert READER.find_header([(1, ["start", "to"])]) is None


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Spring, summer\nFirst, second\nstart;end", ";"),
        ("Spring, summer\ncat|dog\ncold|warm", "|"),
        ("cat -> dog", None),
    ],
)
def test_a_title_does_not_decide_the_separator(text, separator):
    assert READER.find_separator(text.splitlines()) == separator


def test_an_open_quote_is_named_by_its_row():
    with pytest.raises(UnusableFile, match="Row 2 opens a quote"):
        list(READER.read_rows('start,end\ncat,"dog\ncold,warm\n'))
