"""The cells of an xlsx workbook, as text."""

import datetime as dt
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl

from games.curation.sheets.rows import UnusableSheet

_MAX_UNPACKED_BYTES = 60 * 1024 * 1024
_MAX_COLUMNS = 200


def read_workbook(data: bytes) -> dict[str, Iterator[list[str]]]:
    """The rows of each sheet that is not hidden, by its name."""
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > _MAX_UNPACKED_BYTES:
            raise UnusableSheet("The workbook unpacks to over 60 MB. Save its puzzles as CSV.")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, never values
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
                for computed in (True, False)
            )
    except UnusableSheet:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise _damaged() from error
    return {
        sheet.title: _rows(sheet, formulas[sheet.title])
        for sheet in values.worksheets
        if sheet.sheet_state == "visible"
    }


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Some programs declare a size smaller than the sheet, which would drop the rest.
    values.reset_dimensions()
    formulas.reset_dimensions()
    try:
        for cells, written in zip(values.iter_rows(), formulas.values, strict=True):
            yield list(map(_text, cells[:_MAX_COLUMNS], written))
    except Exception as error:
        raise _damaged() from error


def _text(cell: Any, written: object) -> str:
    match cell.value:
        case None:  # empty, or a formula that no spreadsheet program has worked out yet
            return written if isinstance(written, str) and cell.data_type == "n" else ""
        case dt.date() as day:
            return f"{day:%Y-%m-%d}"
        case bool() as word:  # what a spreadsheet makes of the words TRUE and FALSE
            return str(word).upper()
        case value:
            return str(value)


def _damaged() -> UnusableSheet:
    return UnusableSheet("This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.")
