"""Reading a file of pairs: a start and an end on each line."""

import csv
import re
from collections.abc import Callable
from typing import NamedTuple

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.lines import Line, content_lines, shown
from solver.words import normalize

_SEPARATOR = re.compile(r"""(?:[\s,;|"“”„«»→⇒⟶↔➔➜]|(?<![-=])<?[-=–—]*+>)++""")
_INSIDE_A_WORD = re.compile(r"['’-]")
_HEADER_NOISE = re.compile(r"[\W\d_]|word(?=.*[a-z])|(?<=[a-z\W_])word")
_HEADERS = (
    ("start", "end"),
    ("start", "target"),
    ("start", "goal"),
    ("start", "finish"),
    ("begin", "end"),
    ("first", "last"),
    ("first", "second"),
    ("from", "to"),
    ("source", "target"),
)


class Pair(NamedTuple):
    start: str
    end: str
    line: int


class BadLine(NamedTuple):
    problem: str
    line: int


class _Columns(NamedTuple):
    """Where a header puts the two words, in a table that may hold more."""

    delimiter: str
    start: int
    end: int
    width: int


def read_pairs(path: FilePath, report: Callable[[str], object]) -> list[Pair | BadLine]:
    """What each line holds, in order. Raises UnusableFile; tells `report` what it skips."""
    lines = list(content_lines(read_text(path)))
    titles, header = _heading(lines)
    for title in titles:
        report(f"{path}, line {title.number}: skipped the title {shown(title.text)}.")
    columns = _columns(header) if header else None
    rows = [_row(line, columns) for line in lines[len(titles) :] if line.text != header]
    if not rows:
        raise UnusableFile(f"{path} holds no pairs. Put two words on each line, such as: cold warm")
    return rows


def _heading(lines: list[Line]) -> tuple[list[Line], str | None]:
    """The title lines, and the header under them if there is one."""
    titled = bool(lines) and _is_title(lines[0], lines[1:2])
    for place, line in enumerate(lines):
        if _columns(line.text):
            return lines[:place], line.text
        if isinstance(_row(line), Pair) and (place or not titled):
            break
    return lines[:1] if titled else [], None


def _is_title(first: Line, following: list[Line]) -> bool:
    row = _row(first)
    if isinstance(row, BadLine):
        return True
    # "Homework pairs" is two words, but of two lengths and not written like the pair below it.
    return len(row.start) != len(row.end) and any(
        _is_capitalized(first.text) and not _is_capitalized(line.text) for line in following
    )


def _is_capitalized(text: str) -> bool:
    return text[:2].istitle()


def _columns(text: str) -> _Columns | None:
    delimiter = next((mark for mark in "\t;,|" if mark in text), "")
    names = [_HEADER_NOISE.sub("", cell.lower()) for cell in _cells(text, delimiter)]
    for start, end in _HEADERS:
        if start in names and end in names and (delimiter or len(names) == 2):
            return _Columns(delimiter, names.index(start), names.index(end), len(names))
    return None


def _cells(text: str, delimiter: str) -> list[str]:
    if delimiter and delimiter in text and len(text) < csv.field_size_limit():
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    return [cell for cell in _SEPARATOR.split(text) if cell]


def _row(line: Line, columns: _Columns | None = None) -> Pair | BadLine:
    cells = _cells(line.text, columns.delimiter if columns and columns.width > 2 else "")
    if columns and max(columns.start, columns.end) < len(cells) <= columns.width:
        cells = [cells[columns.start], cells[columns.end]]
    elif columns and columns.width > 2:
        cells = []
    words = [_unquoted(normalize(cell)) for cell in cells]
    if len(words) == 2 and all(_INSIDE_A_WORD.sub("", word).isalpha() for word in words):
        return Pair(words[0], words[1], line.number)
    return BadLine(f"expected two words, but found {shown(line.text)}.", line.number)


def _unquoted(word: str) -> str:
    return word[1:-1] if word[:1] + word[-1:] in ("''", "‘’") else word
