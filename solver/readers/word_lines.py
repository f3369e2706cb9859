"""A dictionary in lines of text: a word on each, several on each, or a column of a table."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, dropwhile, filterfalse, islice, pairwise
from statistics import fmean, median_high
from typing import NamedTuple

from solver.files import UnusableFile
from solver.readers.lines import content, content_lines, filled_lines, shown, uncommented, unquoted
from solver.readers.tables import MAX_COLUMNS, Header, records, split_line, usual_separator
from solver.readers.word_columns import READER, ROWS_SAMPLED, has_refrain, is_figure, word_columns
from solver.words import normalize

ADVICE = "Put one word on each line, or head the column of words with “word”."

_RENAME = "head it with “word”."
_END_OF_A_CELL = re.compile(r'[^"]*+"(?![^,;])[^"]*+$')
_LONGEST_SAMPLED = 10_000
_MOST_TITLES = 10
_SHORTEST_SENTENCE = 5
_GAPS = {"", "na", "nan", "null", "none"}  # what programs write for a missing count


class Layout(NamedTuple):
    separator: str | None
    """None for spaces."""
    width: int
    """The cells of a usual row. It is 1 if only figures stand beside the word."""
    columns: list[int]
    """Those that hold words."""
    is_prose: bool = False
    has_lone_quote: bool = False
    """Then it is a counted token or an inch, and no cell is taken to run over several lines."""

    @property
    def is_all_words(self) -> bool:
        return len(self.columns) > 1 and self.columns == [*range(self.columns[0], self.width)]


def listed_entries(text: str, name: str, report: Callable[[str], object]) -> Iterator[str]:
    """The entries, normalized. Raises UnusableFile; tells `report` what it assumes."""
    sample = _sample(text)
    if not sample:
        return iter(())
    layout = _find_layout(sample)._replace(has_lone_quote=text.count('"') % 2 == 1)
    if layout.is_prose:
        raise UnusableFile(f"{name} reads like prose, not a list of words. {ADVICE}")
    top = _top(text, _MOST_TITLES)
    header = _find_header(top, layout)
    skipped = header.number if header else top[0][0] if _has_title(top, layout) else 0
    for number, line in top:
        if number <= skipped:
            report(f"{name}, line {number}: skipped the title {shown(content(line))}.")
    # Normalized whole, which is quicker. The comment keeps an empty first cell from being stripped.
    lines = filled_lines(normalize("#\n" + text.split("\n", skipped)[-1]))
    if header:
        repeated = normalize(dict(top)[header.number])  # as it is in joined files
        lines = (line for line in lines if line.strip() != repeated)
        return _column(_rows(lines, layout, name), header.places[0], name)
    if layout.width == 1 or not layout.columns:
        return (
            line if line.isalpha() or line.removesuffix("'s").isalpha() else _word_in(content(line))
            for line in lines
        )
    if not layout.is_all_words:
        if len(layout.columns) > 1:
            report(f"{name}: read only column {layout.columns[0] + 1}. To read another, {_RENAME}")
        return _column(_rows(lines, layout, name), layout.columns[0], name)
    if len(layout.columns) == 2:
        raise UnusableFile(
            f"{name} holds no words that are surely a dictionary's: lines like "
            f"{shown(content(sample[-1]))} may be pairs, phrases or translations. {ADVICE}"
        )
    report(f"{name}: read all the words on each line. To read one column, {_RENAME}")
    cells = map(str.strip, chain.from_iterable(_rows(lines, layout, name)))
    return map(_word_in, filterfalse(is_figure, cells))


def _sample(text: str) -> list[str]:
    """Lines from all through the text, so that a long preface does not decide its layout."""
    step = text.count("\n") // ROWS_SAMPLED + 1
    spread = islice(filled_lines(text), 0, None, step)
    lines = [uncommented(line[:_LONGEST_SAMPLED]) for line in spread]
    lines = list(filter(content, lines)) or [line for _, line in _top(text, ROWS_SAMPLED)]
    return lines[1:] if len(lines) > 2 else lines  # the first may be a title


def _top(text: str, count: int) -> list[tuple[int, str]]:
    return [(n, line[:_LONGEST_SAMPLED]) for n, line in islice(content_lines(text), count)]


def _find_layout(sample: list[str]) -> Layout:
    # The end of a cell that runs over several lines is no row.
    sample = [line for line in sample if not _END_OF_A_CELL.match(line)] or sample
    separator = usual_separator(sample)
    rows = [_cells(line, separator)[:MAX_COLUMNS] for line in sample]
    widths = [len(cells if separator else list(filterfalse(is_figure, cells))) for cells in rows]
    if not separator and (fmean(widths) < 2 or median_high(widths) < 2):
        return Layout(None, 1, [0])
    width = median_high(map(len, rows))
    columns = word_columns([cells[:width] for cells in rows])
    if not separator and width >= _SHORTEST_SENTENCE and columns != [0] and has_refrain(rows):
        # Sentences that begin in alphabetical order are definitions.
        firsts = [cells[0].lower() for cells in rows if cells]
        in_order = sum(a < b for a, b in pairwise(firsts)) > 0.9 * (len(firsts) - 1)
        return Layout(None, width, [0], is_prose=not in_order)
    # A row or two cannot tell an entry that is no word from a column that is not words.
    if len(rows) < 3 and len(columns) > 2:
        columns = [*range(columns[0], width)]
    return Layout(separator, width, columns)


def _find_header(top: list[tuple[int, str]], layout: Layout) -> Header | None:
    """Only titles stand above it, and rows below. WORD is also a word, and may be in any row."""
    for number, line in top[:-1] if layout.width > 1 else ():
        cells = _cells(line, layout.separator)
        filled = list(filter(None, cells))
        like_words = not layout.separator or len(set(map(len, filled))) == 1
        is_row = any(map(is_figure, filled)) or (
            layout.is_all_words and len(filled) > 2 and like_words
        )
        header = READER.find_header([(number, cells)]) if len(filled) > 1 and not is_row else None
        # With only spaces to go by, "My words" would name the second column.
        if header and (layout.separator or header.places[0] in layout.columns):
            return header
        if len(filled) >= layout.width and filled[0].isalnum() and not filled[0].istitle():
            break
    return None


def _has_title(top: list[tuple[int, str]], layout: Layout) -> bool:
    """Whether the first line is unlike the second, as a title is, or a header of other names."""
    if len(top) < 2:
        return False
    (_, first), (_, second) = top[:2]
    above, below = _cells(first, layout.separator), _cells(second, layout.separator)
    if layout.width == 1 or not layout.columns:
        # "Words 2024" is a title unless the next line has a number too.
        counted = any(map(str.isdigit, above)) and not any(map(is_figure, below))
        return counted or len(list(filterfalse(is_figure, above))) > 1
    if layout.separator and layout.separator not in first:
        return len(first.split()) > 1 and layout.separator in second
    if content(first)[:2].istitle() and not any(map(str.istitle, below)):
        is_headed = all(cell[:1].isupper() for cell in above if cell)
        return is_headed or len(above) != len(below) or bool(READER.find_header([(1, above)]))
    return any(
        is_figure(count) and not is_figure(cell) and cell.lower() not in _GAPS
        for place, (cell, count) in enumerate(zip(above, below, strict=False))
        if place not in layout.columns
    )


def _rows(lines: Iterator[str], layout: Layout, name: str) -> Iterator[list[str]]:
    lines = map(uncommented, lines)
    if layout.separator is None:
        yield from map(_spaced_cells, lines)
    elif layout.separator == "\t":  # here a lone quote is a counted token, and opens no cell
        yield from (line.split("\t") for line in lines)
    elif layout.has_lone_quote:
        yield from (_cells(line, layout.separator) for line in lines)
    else:
        try:
            yield from records((line + "\n" for line in lines), layout.separator)
        except UnusableFile:  # its row number does not count the lines that were skipped
            raise UnusableFile(f"{name} has an open quote, or a cell too long to read.") from None


def _column(rows: Iterator[list[str]], place: int, name: str) -> Iterator[str]:
    for cells in rows:
        # A row that is too short is counted among what is left out.
        entry = cells[place] if place < len(cells) else " ".join(cells)
        if entry.isalpha():
            yield entry
        elif "\n" in entry.strip():
            raise UnusableFile(f"{name} has an open quote, which takes in {shown(entry)}.")
        else:
            yield _word_in(entry.strip())


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return list(map(unquoted, _spaced_cells(line)))
    cells = split_line(line, separator) if separator in line else [line]
    return [unquoted(cell.strip()) for cell in cells]


def _spaced_cells(line: str) -> list[str]:
    return list(dropwhile(is_figure, split_line(line.replace(":", " : "))))


def _word_in(entry: str) -> str:
    """The entry without the quotes around its word or the figures beside it."""
    bare = entry.rstrip(" 0123456789")
    if bare.isalpha() and entry[len(bare) :][:1] in ("", " "):  # the usual case: cat 12
        return bare
    words = list(filterfalse(is_figure, split_line(entry.replace(":", " "))))
    return unquoted(words[0]) if len(words) == 1 else entry
