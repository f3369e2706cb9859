"""Reading a file of pairs: a start and an end on each line, or in each item of JSON."""

import re
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple, Protocol

from solver.files import FilePath, Report, UnusableFile, decode, naming, read_bytes, shown
from solver.readers.json_rows import is_json, puzzle_rows
from solver.readers.lines import is_figure, is_word, split_line, uncommented, unquoted
from solver.readers.tables import (
    MOST_TITLES,
    Header,
    Row,
    find_header,
    note_skipped,
    text_rows,
    workbook_rows,
)

_STARTS = ("start", "starting", "first", "word 1", "from", "begin", "source")
_TARGETS = ("target", "end", "last", "second", "word 2", "to", "finish", "goal", "stop")
_PUZZLES = {("from", "last"), ("from", "stop")}
HEADERS = [names for names in product(_STARTS, _TARGETS) if names not in _PUZZLES]

_JOINED = re.compile(r"(\S++)\s++(?:to|-)\s++(\S++)", re.IGNORECASE)


class Words(Protocol):
    def __contains__(self, word: object) -> bool: ...
    def fold(self, typed: str) -> str: ...

    def may_join(self, word: str, other: str) -> bool: ...


class PairLine(NamedTuple):
    start: str
    end: str
    line: int
    unit: str = "line"
    """What `line` counts. JSON's items need not have lines of their own."""


class BadLine(NamedTuple):
    problem: str
    line: int
    unit: str = "line"


def read_pairs(
    path: FilePath, words: Words, report: Report, encoding: str | None = None
) -> list[PairLine | BadLine]:
    """What each line holds, in order. Raises UnusableFile.

    `words` folds what is read, and serves to tell a two-word title from a pair.
    """
    data, unit = read_bytes(path), "line"
    with naming(path, report) as report:
        if book := workbook_rows(data, HEADERS, report):
            rows = book[0]
        elif is_json(text := decode(data, encoding)):
            rows, unit = list(puzzle_rows(text, HEADERS)), "item"
        else:
            rows = list(text_rows(uncommented(text), HEADERS))
        header = _header(rows, words)
        if header:
            first = [row.number for row in rows].index(header.row.number) + 1
        else:
            first = int(unit == "line" and bool(rows) and _is_title(rows, words))
        for row in rows[:first] if unit == "line" else ():
            note_skipped(row, report)
        # Joined files repeat their header.
        body = [row for row in rows[first:] if not header or row.cells != rows[first - 1].cells]
        if not body:
            raise UnusableFile("The file holds no pairs. Put two words on each line: cold warm")
        return [_pair(row, words, header)._replace(unit=unit) for row in body]


def split_pair(row: Row) -> Row:
    """A line with no separator is split if it has two words or is a header, but not a sentence."""
    if len(row.cells) != 1:
        return row
    joined = _JOINED.fullmatch(row.text)
    cells = list(joined.groups()) if joined else split_line(row.text)
    is_header = (
        len(cells) <= 4 and "to" not in cells[1:-1] and find_header([Row(0, cells)], HEADERS)
    )
    is_pair = len(cells) == 2 or sum(map(is_word, cells)) == 2
    return Row(row.number, cells) if is_pair or is_header else row


def _header(rows: list[Row], words: Words) -> Header | None:
    """Only titles stand above it."""
    for place, row in enumerate(rows[:MOST_TITLES]):
        if header := find_header([split_pair(row)], HEADERS):
            return header
        if isinstance(pair := _pair(row, words), PairLine) and (place or _is_puzzle(pair, words)):
            break
    return None


def _is_title(rows: list[Row], words: Words) -> bool:
    if isinstance(pair := _pair(rows[0], words), BadLine):
        return True
    # "Homework pairs" is two words, but no puzzle, and not written like the line below it.
    styles = {(row.text[:2].istitle(), row.text.isupper(), len(row.cells)) for row in rows[:2]}
    return len(styles) > 1 and len(rows[0].cells) == 1 and not _is_puzzle(pair, words)


def _is_puzzle(pair: PairLine, words: Words) -> bool:
    return words.may_join(pair.start, pair.end) and pair.start in words and pair.end in words


def _pair(row: Row, known: Words, header: Header | None = None) -> PairLine | BadLine:
    split = split_pair(row)
    cells: Iterable[str]
    if header:
        fits = not any(split.cells[len(header.row.cells) :])
        cells = map(split.at, header.places) if fits else ()
    else:  # a number, a par or a date may stand beside them
        cells = (cell for cell in split.filled if not is_figure(cell))
    words = [known.fold(unquoted(cell.strip().strip("“”"))) for cell in cells]
    if len(words) == 2 and all(map(is_word, words)):
        return PairLine(words[0], words[1], row.number)
    return BadLine(f"expected two words, but found {shown(row.text)}.", row.number)
