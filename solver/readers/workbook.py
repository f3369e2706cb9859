"""The cells of an xlsx workbook, as text."""

import datetime as dt
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import REL_NS, SHEET_MAIN_NS

from solver.files import DamagedWorkbook, OversizedWorkbook, UnusableFile
from solver.readers.lines import MAX_COLUMNS

_MAX_UNPACKED_BYTES = 60 * 1024 * 1024
_MAX_TAGS = 1_000_000  # 5,000 rows of 25 columns have half as many
_MAX_SPAN = 2_000_000  # of a sheet's rows and cells: openpyxl makes up the blank ones in between
_TOO_MANY_CELLS = "The workbook has too many cells, counting blank ones. Save it as CSV."
_DAMAGED = "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV."
# Excel's "Strict Open XML" differs by these, and openpyxl finds no sheets in it.
_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}

# They are about styles and extensions, or a date that is then refused with its row.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(data: bytes) -> tuple[dict[str, Iterator[list[str]]], dt.date]:
    """The rows of each visible sheet, and the day that its dates count from."""
    try:
        file = _unpacked(zipfile.ZipFile(io.BytesIO(data)))
        values, formulas = (
            openpyxl.load_workbook(io.BytesIO(file), read_only=True, data_only=computed)
            for computed in (True, False)
        )
        sheets = {
            sheet.title: _rows(sheet, formulas[sheet.title])
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        }
    except UnusableFile:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged file
        raise DamagedWorkbook(_DAMAGED) from error
    if not values.worksheets:
        raise DamagedWorkbook(_DAMAGED)
    return sheets, values.epoch.date()


def _unpacked(book: zipfile.ZipFile) -> bytes:
    """A copy that is of a safe size, and in the usual dialect of xlsx."""
    room, tags = _MAX_UNPACKED_BYTES, 0
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for part in map(book.getinfo, dict.fromkeys(book.namelist())):
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise DamagedWorkbook(_DAMAGED)  # xlsx allows no others, which unpack unbounded
            part.file_size = 2**63  # the declared size may be a lie
            content = book.open(part).read(room + 1)
            room, tags = room - len(content), tags + content.count(b"<")
            if room < 0:
                raise OversizedWorkbook("The workbook unpacks to over 60 MB. Save it as CSV.")
            for strict, usual in _NAMESPACES.items():
                content = content.replace(strict, usual)
            copy.writestr(part.filename, content)
    if tags > _MAX_TAGS:
        raise OversizedWorkbook(_TOO_MANY_CELLS)
    return file.getvalue()


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Some programs declare a size smaller than the sheet, which would drop the rest.
    values.reset_dimensions()
    formulas.reset_dimensions()
    span = 0
    try:
        for cells, written in zip(values.iter_rows(), formulas.values, strict=True):
            row = list(map(_text, cells[:MAX_COLUMNS], written))
            if (span := span + 1 + len(row)) > _MAX_SPAN:
                break
            yield row
    except Exception as error:
        raise DamagedWorkbook(_DAMAGED) from error
    if span > _MAX_SPAN:
        raise OversizedWorkbook(_TOO_MANY_CELLS)


def _text(cell: Any, written: object) -> str:
    match cell.value:
        case None:  # empty, or a formula that no spreadsheet program has worked out yet
            return written if isinstance(written, str) and cell.data_type == "n" else ""
        case dt.date() as day:
            return f"{day:%Y-%m-%d}"
        case bool() as word:  # what a spreadsheet makes of the words TRUE and FALSE
            return str(word).upper()
        case str() as text:  # Excel writes a return as _x000D_, and an emoji as two such halves
            return unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        case value:
            return str(value)
