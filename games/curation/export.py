"""Puzzles as a file that can be imported again."""

from collections.abc import Callable
from typing import NamedTuple

from django.db.models import QuerySet

from games.puzzles.models import Puzzle
from games.web.csv_files import Cell, Table, write_csv
from games.web.xlsx_files import XLSX_TYPE, write_xlsx
from games.words import workers
from solver.languages import ENGLISH

_HEADER = (
    *("start", "target", "date", "title"),
    *("par", "fair", "difficulty", "shortest ladders", "a shortest ladder"),
)
_MOST_WRITTEN_HERE = 200


class Format(NamedTuple):
    content_type: str
    write: Callable[[Table], bytes]


FORMATS = {
    "csv": Format("text/csv; charset=utf-8", write_csv),
    "xlsx": Format(XLSX_TYPE, write_xlsx),
}


def with_language_column(table: Table, language: str) -> Table:
    """An import into another language then refuses it. English tables never had the column."""
    if language == ENGLISH:
        return table
    header, *rows = table
    return [(*header, "language"), *((*row, language) for row in rows)]


def export(puzzles: QuerySet[Puzzle], language: str, extension: str) -> bytes:
    figures = ("par", "fair", "difficulty", "ladder_count", "solution", "fault")
    rows = puzzles.values_list("start", "target", "date", "title", *figures)
    table: list[tuple[Cell, ...]] = [_HEADER]
    for *given, par, fair, difficulty, count, ladder, fault in rows:
        judged = (par, "yes" if fair else "no", difficulty, count, " ".join(ladder))
        table.append((*given, *(("", "", "broken", "", "") if fault else judged)))
    write, whole = FORMATS[extension].write, with_language_column(table, language)
    if len(table) <= _MOST_WRITTEN_HERE:
        return write(whole)
    [file] = workers.for_pages.map(write, [whole])
    return file
