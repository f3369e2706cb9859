"""From a file's bytes to its rows."""

import re
from collections.abc import Iterable

from games.curation.sheets.columns import READER, Layout, find_header, find_layout
from games.curation.sheets.dates import BadDate, DateOrder, DateReader
from games.curation.sheets.excerpts import excerpt, listed
from games.curation.sheets.formulas import unguarded
from games.curation.sheets.rows import MAX_BYTES, MAX_ROWS, Grid, Problem, Row, Sheet, UnusableSheet
from solver.files import UnusableFile, decode
from solver.readers.tables import MAX_COLUMNS
from solver.words import normalize

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_ROWS_READ = 2 * MAX_ROWS  # leaves room for titles and headers, which are not puzzles
_TOO_MANY_ROWS = f"An import may have at most {MAX_ROWS:,} rows. Split the file."
_LONGEST_CELL = 1000  # far past any word, title or date, so a cell that is cut is still refused
_LINE_BREAKS = re.compile(r"(?<!\s)\s*[\t\n\r\v]\s*")


def read_sheet(data: bytes, date_order: DateOrder | None = None) -> Sheet:
    """Raises UnusableSheet for a fault of the whole file. Those of single rows are returned."""
    if len(data) > MAX_BYTES:
        raise UnusableSheet("The file is too large: an import may be at most 5 MB.")
    if data.startswith(_OLD_OFFICE):
        raise UnusableSheet("This is an old xls file, or has a password. Save it as xlsx or CSV.")
    grid, notes = _workbook_grid(data) if data.startswith(_ZIP) else (_text_grid(data), [])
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
    dates = DateReader((layout.cell(cells, "date") for cells in body.values()), date_order)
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
        if title and layout.title_overflows(cells):
            reason = "It has more cells than the header. Put a title with a comma in quotes."
            sheet.problems.append(Problem(number, reason))
        sheet.rows.append(row)
    if not sheet.rows:
        raise UnusableSheet("The file has a header but no puzzles.")
    return sheet


def _text_grid(data: bytes) -> Grid:
    try:
        return _grid([*map(unguarded, cells)] for cells in READER.read_rows(decode(data)))
    except UnusableFile as error:
        raise UnusableSheet(str(error)) from error


def _workbook_grid(data: bytes) -> tuple[Grid, list[str]]:
    """The first sheet with a header, or else the first with anything on it."""
    from games.curation.sheets.workbook import read_workbook  # openpyxl is slow to import

    grids = {name: grid for name, rows in read_workbook(data).items() if (grid := _grid(rows))}
    if not grids:
        return {}, []
    name = next((name for name, grid in grids.items() if find_header(grid)), next(iter(grids)))
    others = listed([f"“{excerpt(other)}”" for other in grids if other != name])
    note = f"Only the sheet “{excerpt(name)}” was read, not {others}."
    return grids[name], [note] if others else []


def _grid(rows: Iterable[list[str]]) -> Grid:
    grid = {}
    for number, cells in enumerate(rows, start=1):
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
    visible = cell.replace("\ufeff", "").replace("\u200b", "")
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
