"""From a file's bytes to its rows."""

import datetime as dt
import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from games.curation.sheets.columns import READER, Layout, find_header, find_layout
from games.curation.sheets.dates import SERIAL_ZERO, BadDate, DateOrder, DateReader
from games.curation.sheets.excerpts import excerpt, listed
from games.curation.sheets.rows import MAX_BYTES, MAX_ROWS, Grid, Problem, Row, Sheet, UnusableSheet
from games.web.csv_files import unguarded
from solver.files import UnusableFile, decode
from solver.readers.json_tables import NESTED, is_json, read_table
from solver.readers.tables import MAX_COLUMNS
from solver.words import normalize

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_ROWS_READ = 2 * MAX_ROWS  # leaves room for titles and headers, which are not puzzles
_TOO_MANY_ROWS = f"An import may have at most {MAX_ROWS:,} rows. Split the file."
_LONGEST_CELL = 1000  # far past any word, title or date, so a cell that is cut is still refused
_LINE_BREAKS = re.compile(r"(?<!\s)\s*[\t\n\r\v]\s*")


class _Contents(NamedTuple):
    grid: Grid
    notes: tuple[str, ...] = ()
    serial_zero: dt.date = SERIAL_ZERO


def read_sheet(data: bytes, date_order: DateOrder | None = None) -> Sheet:
    """Raises UnusableSheet for a fault of the whole file. Those of single rows are returned."""
    if len(data) > MAX_BYTES:
        raise UnusableSheet("The file is too large: an import may be at most 5 MB.")
    if data.startswith(_OLD_OFFICE):
        raise UnusableSheet("This is an old xls file, or has a password. Save it as xlsx or CSV.")
    grid, notes, serial_zero = _from_workbook(data) if data.startswith(_ZIP) else _from_text(data)
    if not grid:
        raise UnusableSheet("The file is empty.")

    layout = find_layout(grid)
    # Sorting a sheet can leave its header among the pairs.
    body = {
        n: cells
        for n, cells in grid.items()
        if cells != layout.header and (n >= layout.first_row or layout.holds_a_pair(cells))
    }
    if len(body) > MAX_ROWS:
        raise UnusableSheet(_TOO_MANY_ROWS)

    sheet = Sheet([], notes=[*notes, *_assumptions(grid, body, layout)])
    sheet.has_date_column = "date" in layout.places
    written_dates = (layout.cell(cells, "date") for cells in body.values())
    dates = DateReader(written_dates, date_order, serial_zero)
    for number, cells in body.items():
        start, target, title, written = (
            layout.cell(cells, name) for name in ("start", "target", "title", "date")
        )
        if not (start or target or title or written):
            continue
        row = Row(number, normalize(start), normalize(target), title)
        try:
            row = row._replace(date=dates.read(written)) if written else row
        except BadDate as error:
            sheet.problems.append(Problem(number, str(error)))
        if title == NESTED:
            sheet.problems.append(Problem(number, "Its title is a list or an object, not text."))
        if title and layout.title_overflows(cells):
            reason = "It has more cells than the header. Put a title with a comma in quotes."
            sheet.problems.append(Problem(number, reason))
        sheet.rows.append(row)
    if not sheet.rows:
        raise UnusableSheet("The file has a header but no puzzles.")
    return sheet


def _from_text(data: bytes) -> _Contents:
    try:
        if is_json(text := decode(data)):
            return _Contents(_json_grid(text))
        return _Contents(_grid([*map(unguarded, cells)] for cells in READER.read_rows(text)))
    except UnusableFile as error:
        raise UnusableSheet(str(error)) from error


def _json_grid(text: str) -> Grid:
    if not (table := read_table(text, "The file", READER)):
        example = '[{"start": "cold", "target": "warm"}]'
        raise UnusableSheet(f"No puzzles were found. In JSON, write them like {example}.")
    rows = list(islice(table.rows, _MOST_ROWS_READ))
    # Unlike a spreadsheet's blank row, such an item was meant to be a puzzle.
    if header := READER.find_header([(0, table.header)]):
        for number, cells in enumerate(rows, start=1):
            if not any(cells[place] for place in header.places):
                raise UnusableSheet(f"Item {number} has no start and no target.")
    return _grid([table.header, *rows], start=0)  # so that the first puzzle is row 1


def _from_workbook(data: bytes) -> _Contents:
    """The first sheet with a header, or else the first with anything on it."""
    from games.curation.sheets.workbook import read_workbook  # openpyxl is slow to import

    sheets, serial_zero = read_workbook(data)
    grids = {name: grid for name, rows in sheets.items() if (grid := _grid(rows))}
    if not grids:
        return _Contents({})
    name = next((name for name, grid in grids.items() if find_header(grid)), next(iter(grids)))
    others = listed([f"“{excerpt(other)}”" for other in grids if other != name])
    note = f"Only the sheet “{excerpt(name)}” was read, not {others}."
    return _Contents(grids[name], (note,) if others else (), serial_zero)


def _grid(rows: Iterable[list[str]], start: int = 1) -> Grid:
    grid = {}
    for number, cells in enumerate(rows, start):
        if not any(cells):
            continue
        if any(map(str.strip, cells[MAX_COLUMNS:])):
            raise UnusableSheet(f"Row {number} has over {MAX_COLUMNS} cells. Give each pair a row.")
        if any(tidy := [_tidy(cell) for cell in cells[:MAX_COLUMNS]]):
            grid[number] = tidy
        if len(grid) > _MOST_ROWS_READ:
            break
    return grid


def _tidy(cell: str) -> str:
    # JSON and xlsx can spell a NUL, which PostgreSQL would refuse even to look for.
    visible = cell.replace("\ufeff", "").replace("\u200b", "").replace("\0", "")
    return _LINE_BREAKS.sub(" ", visible.strip())[:_LONGEST_CELL]


def _assumptions(grid: Grid, body: Grid, layout: Layout) -> list[str]:
    notes = []
    if not layout.header:
        places = sorted(layout.places.items(), key=lambda item: item[1])
        columns = ", ".join(f"column {place + 1} as the {name}" for name, place in places)
        notes.append(f"There is no header, so it was read with {columns}.")
    if above := [n for n in grid if n not in body and grid[n] != layout.header]:
        rows = f"Row {above[0]} was" if len(above) == 1 else f"Rows {above[0]} to {above[-1]} were"
        notes.append(f"{rows} taken as a heading above the table.")
    if unread := layout.unread(body):
        notes.append(f"Columns not read: {listed([excerpt(name) for name in unread])}.")
    return notes
