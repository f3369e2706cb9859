"""Reading a file of pairs: a start and an end on each line."""

import csv
import re
from collections.abc import Callable, Container
from typing import NamedTuple

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.lines import Line, content_lines, shown
from solver.words import normalize

_SEPARATOR = re.compile(r"""(?:[\s,;|"“”„«»→⇒⟶↔➔➜]|(?<![-=–—])<?[-=–—]*+>)++""")
_INSIDE_A_WORD = re.compile(r"['’-]")
_HEADER_NOISE = re.compile(r"[\W\d_]|word")
_HEADERS = (
    ("start", "end"),
    ("start", "target"),
    ("start", "goal"),
    ("start", "finish"),
    ("start", "stop"),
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


def read_pairs(
    path: FilePath, words: Container[str], report: Callable[[str], object]
) -> list[Pair | BadLine]:
    """What each line holds, in order. Raises UnusableFile; tells `report` what it skips.

    `words` serves only to tell a two-word title from a pair.
    """
    lines = list(content_lines(read_text(path)))
    header = _header(lines, words)
    if header:
        titles = lines[: lines.index(header) + 1]
    else:
        titles = lines[:1] if lines and _opens_with_title(lines, words) else []
    for title in titles:
        kind = "header" if title is header else "title"
        report(f"{path}, line {title.number}: skipped the {kind} {shown(title.text)}.")

    columns = _columns(header.text) if header else None
    rows = [
        _row(line, columns)
        for line in lines[len(titles) :]
        if not (header and line.text == header.text)  # joined files repeat it
    ]
    if not rows:
        raise UnusableFile(f"{path} holds no pairs. Put two words on each line, such as: cold warm")
    return rows


def _header(lines: list[Line], words: Container[str]) -> Line | None:
    """The line that names the columns. Only titles may stand above it."""
    for place, line in enumerate(lines):
        if _columns(line.text):
            return line
        if isinstance(row := _row(line), Pair) and (place or _is_puzzle(row, words)):
            break
    return None


def _opens_with_title(lines: list[Line], words: Container[str]) -> bool:
    row = _row(lines[0])
    if isinstance(row, BadLine):
        return True
    if len(lines) == 1 or _is_puzzle(row, words):
        return False
    # "Homework pairs" is two words, but no puzzle, and not written like the line below it.
    return _style(lines[0].text) != _style(lines[1].text) and _SEPARATOR.findall(lines[0].text) == [
        " "
    ]


def _is_puzzle(pair: Pair, words: Container[str]) -> bool:
    return len(pair.start) == len(pair.end) and pair.start in words and pair.end in words


def _style(text: str) -> tuple[bool, bool, list[str]]:
    return text[:2].istitle(), text.isupper(), _SEPARATOR.findall(text)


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
