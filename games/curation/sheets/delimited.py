"""Text with commas, semicolons, tabs or spaces between its cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from games.curation.sheets.columns import is_header
from games.curation.sheets.formulas import unguarded
from games.curation.sheets.rows import UnusableSheet

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[\r\n]\n?', re.IGNORECASE)  # Excel reads this and hides it
_BETWEEN_WORDS = re.compile(r"\s*(?:->|→|>)\s*|\s+(?:to\s+(?=\S)|-\s+)?", re.IGNORECASE)
_END = "\ufdd0"  # a noncharacter, which no file holds
_LINES_SAMPLED, _LONGEST_SAMPLED = 200, 10_000


def read_delimited(text: str) -> Iterator[list[str]]:
    """Each row's cells, blank rows too. A quoted line break does not start a row."""
    if declared := _DECLARED.match(text):
        return _records(text[declared.end() :], declared[1])
    filled = filter(str.strip, _lines(text))
    lines = [line[:_LONGEST_SAMPLED] for line in islice(filled, _LINES_SAMPLED)]
    delimiter = max(_DELIMITERS, key=lambda delimiter: _fit(lines, delimiter))
    if not any(_fit(lines, delimiter)) and any(map(str.isalpha, "".join(lines))):
        return map(_spaced_cells, _lines(text))
    return _records(text, delimiter)


def _fit(lines: list[str], delimiter: str) -> tuple[bool, int]:
    rows = [[cell.strip().strip("\"'") for cell in line.split(delimiter)] for line in lines]
    return any(map(is_header, rows)), sum(sum(map(str.isalpha, cells)) > 1 for cells in rows)


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    # The reader lets an open quote swallow the rest of the file. Then it swallows the mark too.
    reader = csv.reader(_lines(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            yield [unguarded(cell) for cell in cells]
            number += 1
    except csv.Error:
        raise UnusableSheet(
            f"Row {number} has a cell too long to read, or an open quote."
        ) from None
    raise UnusableSheet(f"Row {number} opens a quote that is never closed.")


def _spaced_cells(line: str) -> list[str]:
    cells = _BETWEEN_WORDS.split(line.strip().strip('"'))
    is_row = len(cells) == 2 or is_header(cells) or sum(map(str.isalpha, cells)) == 2
    return cells if is_row else [line]


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline="")
