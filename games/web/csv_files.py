"""CSV for a spreadsheet program. Text is kept from running as a formula, in a way that undoes."""

import codecs
import csv
import datetime as dt
import io
import re
from collections.abc import Iterable, Iterator, Sequence

Cell = str | int | dt.date | None
Table = Sequence[Sequence[Cell]]
"""A header, and the rows under it."""

# Text that starts with apostrophes of its own gets one more, so that it too comes back whole.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _FORMULA.match(text) else text


def write_csv(table: Table) -> bytes:
    return b"".join(stream_csv([table]))


def stream_csv(parts: Iterable[Table]) -> Iterator[bytes]:
    yield codecs.BOM_UTF8  # without it, Excel garbles accents
    for rows in parts:
        text = io.StringIO()
        csv.writer(text).writerows(
            [guarded(c) if isinstance(c, str) else c for c in r] for r in rows
        )
        yield text.getvalue().encode()
