"""Why a teacher's file cannot be read. The readers' own messages are for the command line."""

from games.wording.text import gettext
from solver.files import (
    DamagedWorkbook,
    EmptyFile,
    OldWorkbook,
    OpenQuote,
    OversizedWorkbook,
    UnusableFile,
)


def fault_of(error: UnusableFile) -> str:
    match error:
        case EmptyFile():
            return gettext("The file is empty.")
        case OldWorkbook():
            return gettext("This is an old xls file, or has a password. Save it as xlsx or CSV.")
        case DamagedWorkbook():
            return gettext(
                "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV."
            )
        case OversizedWorkbook():
            return gettext("The workbook has too many cells, counting blank ones. Save it as CSV.")
        case OpenQuote():
            fault = gettext("Row %(number)s opens a quote that is never closed.")
            return fault % {"number": error.row}
        case _:
            return gettext(
                "The text cannot be read. Save it as xlsx or as UTF-8, or paste its words."
            )
