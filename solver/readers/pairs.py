"""Reading a file of pairs: a start and an end on each line, or in each item of JSON."""

import re
from collections.abc import Callable, Container, Iterator
from itertools import filterfalse, islice
from typing import NamedTuple

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.json_tables import is_json, read_table
from solver.readers.lines import content_lines, shown, unquoted
from solver.readers.tables import BETWEEN_WORDS, Header, TableReader, split_line
from solver.readers.word_columns import is_figure
from solver.words import normalize

_INSIDE_A_WORD = re.compile(r"['’-]")
_READER = TableReader(
    [
        *(("start", end) for end in ("end", "target", "goal", "finish", "stop")),
        ("begin", "end"),
        ("first", "last"),
        ("first", "second"),
        ("from", "to"),
        ("source", "target"),
        ("word 1", "word 2"),
    ]
)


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
    path: FilePath, words: Container[str], report: Callable[[str], object]
) -> list[PairLine | BadLine]:
    """What each line holds, in order. Raises UnusableFile; tells `report` what it skips.

    `words` serves only to tell a two-word title from a pair.
    """
    text = read_text(path)
    return _json_rows(text, path) if is_json(text) else _text_rows(text, path, words, report)


def _json_rows(text: str, path: FilePath) -> list[PairLine | BadLine]:
    if not (table := read_table(text, str(path), _READER)):
        example = '[{"start": "cold", "end": "warm"}]'
        raise UnusableFile(f"{path} holds no pairs. In JSON, write them like {example}")
    header = _READER.find_header([(0, table.header)])
    # A bare list may hold a par or a date too.
    rows = (
        [cells[place] for place in header.places] if header else [*filterfalse(is_figure, cells)]
        for cells in table.rows
    )
    return [
        _pair(number, cells, ", ".join(filter(None, cells)))._replace(unit="item")
        for number, cells in enumerate(rows, start=1)
    ]


def _text_rows(
    whole: str, path: FilePath, words: Container[str], report: Callable[[str], object]
) -> list[PairLine | BadLine]:
    lines = {number: line.strip() for number, line in content_lines(whole)}
    separator = _READER.find_separator(lines.values())
    header = _READER.find_header(_rows_above_pairs(lines, separator, words))
    last_skipped = header.number if header else _title_number(lines, words)
    rows = []
    for number, text in lines.items():
        if number <= last_skipped:
            kind = "header" if header and number == header.number else "title"
            report(f"{path}, line {number}: skipped the {kind} {shown(text)}.")
        elif not (header and text == lines[header.number]):  # joined files repeat it
            rows.append(_row(number, text, header, separator))
    if not rows:
        raise UnusableFile(f"{path} holds no pairs. Put two words on each line, such as: cold warm")
    return rows


def _rows_above_pairs(
    lines: dict[int, str], separator: str | None, words: Container[str]
) -> Iterator[tuple[int, list[str]]]:
    """Those that may be the header: only titles stand above it, and it is not a sentence."""
    for place, (number, text) in enumerate(lines.items()):
        cells = split_line(text, separator)
        if len(cells) == 2 or (separator and separator in text):
            yield number, cells
        if isinstance(row := _row(number, text), PairLine) and (place or _is_puzzle(row, words)):
            return


def _title_number(lines: dict[int, str], words: Container[str]) -> int:
    """That of the first line if it is a title, or else 0."""
    if not lines:
        return 0
    (number, first), *below = islice(lines.items(), 2)
    if isinstance(row := _row(number, first), BadLine):
        return number
    # "Homework pairs" is two words, but no puzzle, and not written like the line below it.
    unlike = below and _style(first) != _style(below[0][1]) and _style(first)[-1] == [" "]
    return number if unlike and not _is_puzzle(row, words) else 0


def _is_puzzle(pair: PairLine, words: Container[str]) -> bool:
    return len(pair.start) == len(pair.end) and pair.start in words and pair.end in words


def _style(text: str) -> tuple[bool, bool, list[str]]:
    return text[:2].istitle(), text.isupper(), BETWEEN_WORDS.findall(text)


def _row(
    number: int, text: str, header: Header | None = None, separator: str | None = None
) -> PairLine | BadLine:
    cells = split_line(text, separator if header and len(header.cells) > 2 else None)
    if header:
        fits = max(header.places) < len(cells) <= len(header.cells)
        cells = [cells[place] for place in header.places] if fits else []
    return _pair(number, cells, text)


def _pair(number: int, cells: list[str], text: str) -> PairLine | BadLine:
    words = [unquoted(normalize(cell)) for cell in cells]
    if len(words) == 2 and all(_INSIDE_A_WORD.sub("", word).isalpha() for word in words):
        return PairLine(words[0], words[1], number)
    return BadLine(f"expected two words, but found {shown(text)}.", number)
