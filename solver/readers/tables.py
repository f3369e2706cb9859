"""Tables in text: which separator a table has, which row is its header, and its cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from solver.files import UnusableFile

MAX_COLUMNS = 200
BETWEEN_WORDS = re.compile(r"""(?:[\s,;|"“”„«»→⇒⟶↔➔➜]|(?<![-=–—])<?[-=–—]*+>)++""")

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]\n?', re.IGNORECASE)  # Excel reads this and hides it
_SPACE_OR_ARROW = re.compile(r"\s*(?:->|→|>)\s*|\s+(?:to\s+(?=\S)|-\s+)?", re.IGNORECASE)
_END = "\ufdd0"  # a noncharacter, which no file holds
_LINES_SAMPLED, _LONGEST_SAMPLED = 200, 10_000


class Header(NamedTuple):
    number: int
    cells: list[str]
    places: list[int]
    """The columns that have the names looked for, in the order of the names."""


class TableReader:
    """Reads one kind of table, whose header has all the names of any one of `headers`."""

    def __init__(self, headers: Iterable[Sequence[str]]) -> None:
        self._headers = list(headers)

    def find_header(self, rows: Iterable[tuple[int, list[str]]]) -> Header | None:
        """The first of these numbered rows that names the columns."""
        for number, cells in rows:
            if places := self._places(cells):
                return Header(number, cells, places)
        return None

    def find_separator(self, lines: Iterable[str]) -> str | None:
        """The one that makes a header, or else most rows of words. None for spaces or arrows."""
        sample = [ln[:_LONGEST_SAMPLED] for ln in islice(filter(str.strip, lines), _LINES_SAMPLED)]

        def fit(separator: str) -> tuple[bool, int]:
            rows = _roughly_split(sample, separator)
            return any(map(self._places, rows)), sum(sum(map(str.isalpha, r)) > 1 for r in rows)

        best = max(_SEPARATORS, key=fit)
        return best if any(fit(best)) or not any(map(str.isalpha, "".join(sample))) else None

    def read_rows(self, text: str) -> Iterator[list[str]]:
        """Each row's cells, blank rows too. A quoted line break does not start a row."""
        if declared := _DECLARED.match(text):
            return records(_lines(text[declared.end() :]), declared[1])
        if separator := self.find_separator(_lines(text)):
            return records(_lines(text), separator)
        return map(self._spaced_cells, _lines(text))

    def _places(self, cells: list[str]) -> list[int]:
        columns = _named_columns(cells)
        names = next((names for names in self._headers if columns.keys() >= set(names)), ())
        return [columns[name] for name in names]

    def _spaced_cells(self, line: str) -> list[str]:
        cells = _SPACE_OR_ARROW.split(line.strip().strip('"'))
        is_row = len(cells) == 2 or self._places(cells) or sum(map(str.isalpha, cells)) == 2
        return cells if is_row else [line]


def usual_separator(lines: Sequence[str]) -> str | None:
    """The one that sets off a word in most of these lines, if any does."""

    def fit(separator: str) -> int:
        rows = _roughly_split(map(str.strip, lines), separator)
        return sum(len(cells) > 1 and any(map(str.isalpha, cells)) for cells in rows)

    best = max(reversed(_SEPARATORS), key=fit)  # commas are the likeliest to be a cell's own
    return best if 2 * fit(best) >= len(lines) else None


def records(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    """The cells of lines that keep their ends. Raises UnusableFile."""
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
        raise UnusableFile(f"Row {number} has a cell too long to read, or an open quote.") from None
    raise UnusableFile(f"Row {number} opens a quote that is never closed.")


def split_line(line: str, separator: str | None = None) -> list[str]:
    """One line's cells, or its words if it lacks the separator."""
    if separator and separator in line and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell for cell in BETWEEN_WORDS.split(line) if cell]


def heading(cell: str) -> str:
    """`Start_Word (required)` is `start word`."""
    plain = re.sub(r"\(.*\)", "", cell[:80]).lower().replace("word", " word ")
    return " ".join(re.findall(r"[^\W_]+", plain))


def _named_columns(cells: list[str]) -> dict[str, int]:
    """The first column of each name. `start word` also answers to `start`, if no other does."""
    exact = {heading(cell): place for place, cell in [*enumerate(cells[:MAX_COLUMNS])][::-1]}
    return {name.replace("word", "").strip(): place for name, place in exact.items()} | exact


def _roughly_split(lines: Iterable[str], separator: str) -> list[list[str]]:
    return [[cell.strip().strip("\"'") for cell in line.split(separator)] for line in lines]


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline="")
