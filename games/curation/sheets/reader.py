"""From a file's bytes to its puzzles."""

import datetime as dt
import re
from collections.abc import Iterable
from itertools import islice

from games.curation.sheets.columns import Places, are_ends, bare_places, is_caption, named_places
from games.curation.sheets.dates import SERIAL_ZERO, BadDate, DateOrder, DateReader
from games.curation.sheets.excerpts import excerpt, listed
from games.curation.sheets.rows import MAX_BYTES, MAX_ROWS, Problem, PuzzleRow, Sheet
from games.web.csv_files import unguarded
from games.words.wordlist import fold, is_own_list
from solver.files import Report, UnusableFile, decode
from solver.languages import ENGLISH, shipped_languages
from solver.readers import tables
from solver.readers.json_rows import NESTED, is_json, puzzle_rows
from solver.readers.lines import MAX_COLUMNS
from solver.readers.pairs import HEADERS, split_pair

_ROWS_SAMPLED = 100
_MOST_ROWS_READ = 2 * MAX_ROWS  # leaves room for titles and headers, which are not puzzles
_LONGEST_CELL = 1000  # far past any word, title or date, so a cell that is cut is still refused
_LINE_BREAKS = re.compile(r"(?<!\s)\s*[\t\n\r\v]\s*")
_NO_HEADER = tables.Row(0, [])


def read_sheet(
    data: bytes,
    date_order: DateOrder | None = None,
    encoding: str | None = None,
    language: str = ENGLISH,
) -> Sheet:
    """Raises UnusableFile for a fault of the whole file. Those of single rows are returned."""
    sheet = Sheet([])
    rows, serial_zero = _table(data, encoding, sheet.notes.append)
    header, places, body = _layout(rows)
    if len(body) > MAX_ROWS:
        raise UnusableFile(f"An import may have at most {MAX_ROWS:,} rows. Split the file.")
    _check_language(header, body, language)
    sheet.notes += _assumptions(rows, header, places, body)
    sheet.has_date_column = "date" in places
    records = [{name: row.at(place) for name, place in places.items()} for row in body]
    dates = DateReader((record.get("date", "") for record in records), date_order, serial_zero)
    for row, record in zip(body, records, strict=True):
        if header.cells and header.number == 0 and not (record["start"] or record["target"]):
            # Unlike a spreadsheet's blank row, an item of JSON was meant to be a puzzle.
            raise UnusableFile(f"Item {row.number} has no start and no target.")
        if not any(record.values()):
            continue
        title, day = record.get("title", ""), None
        try:
            day = dates.read(record["date"]) if record.get("date") else None
        except BadDate as error:
            sheet.problems.append(Problem(row.number, str(error)))
        if title == NESTED:
            sheet.problems.append(
                Problem(row.number, "Its title is a list or an object, not text.")
            )
        if title and places["title"] == len(header.cells) - 1 and row.at(len(header.cells)):
            reason = "It has more cells than the header. Put a title with a comma in quotes."
            sheet.problems.append(Problem(row.number, reason))
        ends = fold(record["start"], language), fold(record["target"], language)
        sheet.rows.append(PuzzleRow(row.number, *ends, title, day))
    if not sheet.rows:
        raise UnusableFile("The file has a header but no puzzles.")
    return sheet


def _table(data: bytes, encoding: str | None, report: Report) -> tuple[list[tables.Row], dt.date]:
    if len(data) > MAX_BYTES:
        raise UnusableFile("The file is too large: an import may be at most 5 MB.")
    rows: Iterable[tables.Row]
    if book := tables.workbook_rows(data, HEADERS, report):
        rows = book[0]
    elif is_json(text := decode(data, encoding)):
        rows = puzzle_rows(text, HEADERS)
    else:
        written = tables.text_rows(text, HEADERS)
        rows = (tables.Row(number, [*map(unguarded, cells)]) for number, cells in written)
    if not (table := list(map(_tidy, islice(rows, _MOST_ROWS_READ)))):
        raise UnusableFile("The file is empty.")
    return table, book[1] if book else SERIAL_ZERO


def _tidy(row: tables.Row) -> tables.Row:
    if any(row.cells[MAX_COLUMNS:]):
        raise UnusableFile(f"Row {row.number} has over {MAX_COLUMNS} cells. Give each pair a row.")
    # JSON and xlsx can spell a NUL, which PostgreSQL would refuse even to look for.
    visible = (re.sub("[\ufeff\u200b\0]", "", cell).strip() for cell in row.cells)
    return row._replace(cells=[_LINE_BREAKS.sub(" ", cell)[:_LONGEST_CELL] for cell in visible])


def _layout(rows: list[tables.Row]) -> tuple[tables.Row, Places, list[tables.Row]]:
    """The header, what each column holds, and the rows of puzzles."""
    split = list(map(split_pair, rows))
    if header := tables.find_header(split[:_ROWS_SAMPLED], HEADERS):
        start, target = header.places
        is_spaced = header.row not in rows
        body = [
            row
            for row in (split if is_spaced else rows)
            # Sorting a sheet can leave its header among the pairs.
            if (row.number > header.row.number or are_ends(row.at(start), row.at(target)))
            and row.cells != header.row.cells
        ]
        return header.row, named_places(header, body[:_ROWS_SAMPLED]), body
    # "Word List" is a title, unless the last row has capitals too.
    is_capitalised = rows[-1].text[:2].istitle()
    first = 0
    for row, cells in zip(rows[:-1], split, strict=False):
        is_pair = are_ends(cells.at(0), cells.at(1)) and (is_capitalised or not row.text.istitle())
        if is_pair or not is_caption(row):
            break
        first += 1
    return _NO_HEADER, bare_places(split[first:][:_ROWS_SAMPLED]), split[first:]


def _check_language(header: tables.Row, body: list[tables.Row], language: str) -> None:
    """An export names its language, since a pair can be a puzzle in several."""
    if is_own_list(language):  # which may be in any
        return
    known = shipped_languages()
    names = {name.lower(): each for each in known.values() for name in (each.code, each.name)}
    for place in _language_columns(header):
        for row in body:
            if (named := names.get(row.at(place).lower())) and named.code != language:
                raise UnusableFile(
                    f"Row {row.number} is in {named.name} ({named.code}), but this import is for "
                    f"{known[language].name} ({language}). Choose that language, or another file."
                )


def _language_columns(header: tables.Row) -> list[int]:
    return [place for place, cell in enumerate(header.cells) if tables.heading(cell) == "language"]


def _assumptions(
    rows: list[tables.Row], header: tables.Row, places: Places, body: list[tables.Row]
) -> list[str]:
    notes = []
    if not header.cells:
        by_place = sorted(places, key=places.__getitem__)
        columns = ", ".join(f"column {places[name] + 1} as the {name}" for name in by_place)
        notes.append(f"There is no header, so it was read with {columns}.")
    read = {row.number for row in (header, *body)}
    if above := [
        row.number for row in rows if row.number not in read and row.cells != header.cells
    ]:
        span = f"Row {above[0]} was" if len(above) == 1 else f"Rows {above[0]} to {above[-1]} were"
        notes.append(f"{span} taken as a heading above the table.")
    filled = {place for row in (header, *body) for place, cell in enumerate(row.cells) if cell}
    if unread := sorted(filled - {*places.values(), *_language_columns(header)}):
        names = [excerpt(header.at(place)) or f"column {place + 1}" for place in unread]
        notes.append(f"Columns not read: {listed(names)}.")
    return notes
