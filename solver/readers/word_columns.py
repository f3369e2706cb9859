"""Which columns of a table hold a dictionary's words: by their names, or by their cells."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest

from solver.readers.tables import TableReader, heading

ROWS_SAMPLED = 200

_NAMES = "word words headword spelling term lemma vocabulary english"  # the surest first
READER = TableReader([heading(name)] for name in _NAMES.split())

_FIGURE = re.compile(r"[\W\d_]++(?:(?<=\d)e[-+]?\d++)?|n/a", re.IGNORECASE)


def word_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """Those that are mostly words, and not a few labels over and over, as parts of speech are."""
    variety = {
        place: len(set(cells)) / len(cells)
        for place, column in enumerate(zip_longest(*rows, fillvalue=""))
        if is_mostly(str.isalpha, cells := list(filter(None, column)))
    }
    most = max(variety.values(), default=0)
    return [place for place, share in variety.items() if share > most / 2]


def is_figure(cell: str) -> bool:
    """Whether it is a rank, a count, a bullet or the like."""
    return cell.isdigit() or (not cell.isalpha() and bool(_FIGURE.fullmatch(cell)))


def has_refrain(rows: Sequence[Sequence[str]]) -> bool:
    """Whether they keep coming back to one word, as sentences do and a list does not."""
    counts = Counter(cell.lower() for cells in rows for cell in cells if cell.isalpha())
    return max(counts.values(), default=0) > max(4, counts.total() / 50)


def is_mostly(kind: Callable[[str], bool], cells: Collection[str]) -> bool:
    return 2 * sum(map(kind, cells)) >= len(cells) > 0
