"""A workbook in which text stays text."""

import io

from games.web.csv_files import Table

XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def write_xlsx(table: Table, tab: str = "Puzzles") -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = tab, "A2"
    for row in table:
        sheet.append([None if cell == "" else cell for cell in row])
    for number, (heading, *cells) in enumerate(sheet.columns, start=1):
        heading.font = Font(bold=True)
        width = max(len(str(cell.value or "")) for cell in (heading, *cells))
        sheet.column_dimensions[get_column_letter(number)].width = width + 3
        for cell in cells:
            if cell.data_type in ("f", "e"):  # openpyxl takes =1+1 for a formula, #N/A for an error
                cell.data_type, cell.quotePrefix = "s", True
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
