"""Tables in text or in a workbook: their rows, and the one way to find a header."""

import csv
import datetime as dt
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from solver.files import EmptyFile, OldWorkbook, OpenQuote, Report, shown
from solver.readers.lines import MAX_COLUMNS, is_word, mostly

Names = Sequence[Sequence[str]]
"""The headers to look for, the surest first. Each has a name for every column that is needed."""

MOST_TITLES = 10
ROWS_SAMPLED = 1000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = "\t;|,"  # commas are the likeliest to be a cell's own
_DECLARED = re.compile(r'"?sep=([^\n"])"?\n', re.IGNORECASE)  # Excel reads this and hides it
_LONE_QUOTE = re.compile(r'(?<![^\t\n])"(?=\t)')  # a token that a frequency list has counted
_FILLED_LINE = re.compile(r"([^\n]{1,10000}).*")
_END = "\ufdd0"  # a noncharacter, which no file holds


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


class Header(NamedTuple):
    row: Row
    places: list[int]
    """The columns that have the names looked for, in the order of the names."""


def workbook_rows(data: bytes, names: Names, report: Report) -> tuple[list[Row], dt.date] | None:
    """The first sheet with a header, or else the first with anything on it, and its day 0.

    None if the bytes are not a workbook's.
    """
    if data.startswith(_OLD_OFFICE):
        raise OldWorkbook("This is an old xls file, or has a password. Save it as xlsx or CSV.")
    if not data.startswith(_ZIP):
        return None
    from solver.readers.workbook import read_workbook  # openpyxl is slow to import

    tables, serial_zero = read_workbook(data)
    if not (sheets := {name: rows for name in tables if (rows := [*numbered(tables[name])])}):
        raise EmptyFile("The file is empty.")
    name = max(sheets, key=lambda name: bool(find_header(sheets[name][:MOST_TITLES], names)))
    if others := ", ".join(islice((shown(other) for other in sheets if other != name), 10)):
        report(f"Only the sheet {shown(name)} was read, not {others}.")
    return sheets[name], serial_zero


def text_rows(text: str, names: Names) -> Iterator[Row]:
    """Numbered as a spreadsheet would. Where there is no separator, a line is one cell."""
    if declared := _DECLARED.match(text):
        return numbered(_records(text[declared.end() :], declared[1]))
    sample = [line[1] for line in islice(_FILLED_LINE.finditer(text), ROWS_SAMPLED)]
    sample = [line for line in sample if any(map(str.isalnum, line))]

    def fit(separator: str) -> tuple[bool, int]:
        """Whether it makes a header, and on how many lines it sets off a word."""
        rows = ([cell.strip(" \xa0\"'") for cell in line.split(separator)] for line in sample)
        split = [Row(0, cells) for cells in rows if len(cells) > 1 and any(map(is_word, cells))]
        return bool(find_header(split[:MOST_TITLES], names)), len(split)

    if not sample:
        return iter(())
    (is_headed, lines), separator = max(((fit(s), s) for s in _SEPARATORS), key=lambda f: f[0])
    if is_headed or 2 * lines >= len(sample):
        return numbered(_records(text, separator))
    return numbered([line.rstrip().rstrip(",;|")] for line in io.StringIO(text))


def numbered(table: Iterable[Iterable[str]], start: int = 1) -> Iterator[Row]:
    """The rows that are not blank, without stray spaces or empty last cells."""
    for number, row in enumerate(table, start):
        cells = list(map(str.strip, row))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def find_header(rows: Iterable[Row], names: Names) -> Header | None:
    """The first row that names the columns."""
    for row in rows:
        headings = [heading(cell) for cell in row.cells[:MAX_COLUMNS]]
        if found := next(filter(set(headings).issuperset, names), None):
            exact = [cell.lower() for cell in row.cells]  # `start` is surer than `start word`
            return Header(row, [(exact if n in exact else headings).index(n) for n in found])
    return None


def heading(cell: str) -> str:
    """`Start_Word (required)` and `startWord` are `start`. `Words` is `word`."""
    spaced = re.sub(r"\(.*\)|(?<=[a-z])(?=[A-Z][a-z])", " ", cell[:80]).lower()
    words = re.findall(r"[^\W_]+", re.sub("(?<!head)words?", " word ", spaced))
    others = " ".join(word for word in words if word != "word")
    return others if others and not others.isdigit() else " ".join(words)


def columns_of(rows: Sequence[Row], holds: Callable[[str], object]) -> list[int]:
    """The columns in which at least half the filled cells are of a kind."""
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    return [p for p in range(width) if mostly(holds, [c for row in rows if (c := row.at(p))])]


def note_skipped(row: Row, report: Report) -> None:
    report(f"Skipped line {row.number} as a title, header or total: {shown(row.text)}.")


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(_LONE_QUOTE.sub('""""', text) if separator == "\t" else text)
    # The reader lets an open quote swallow the rest of the file. Then it swallows the mark too.
    reader = csv.reader(chain(lines, [_END]), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield cells
            number += 1
    except csv.Error:
        cause = f"Row {number} has a cell too long to read, or an open quote."
        raise OpenQuote(cause, number) from None
    raise OpenQuote(f"Row {number} opens a quote that is never closed.", number)
