"""Finding which column holds what: from a header, or failing that from the cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice, pairwise, product

from games.curation.sheets.dates import looks_like_date
from games.curation.sheets.rows import Grid, UnusableSheet
from solver.readers.tables import Header, TableReader, heading
from solver.words import changed_positions, normalize

# Each column's names, the surest first.
_STARTS = ("start", "starting word", "first word", "word 1", "from", "begin", "source")
_TARGETS = ("target", "end", "last word", "word 2", "to", "finish", "goal")
_DATES = ("date", "daily date", "puzzle date", "publish date", "release date", "when")
_VAGUE_DATES = ("scheduled", "day")  # also given to weekdays, numbers and ticks
_TITLES = ("title", "puzzle title")

READER = TableReader(product(_STARTS, _TARGETS))

_ROWS_SAMPLED = 100
_UNREADABLE_DATE = re.compile(r"\d\d?[-/.]\d\d?\.?|\d\d?\.? \w+\.? \d{4}")  # 3/14, 14 März 2027


@dataclass
class Layout:
    places: dict[str, int]
    """The column of `start` and `target`, and of `date` and `title` if there are any."""
    first_row: int
    header: list[str] = field(default_factory=list)

    def cell(self, cells: list[str], name: str) -> str:
        return _at(cells, self.places[name]) if name in self.places else ""

    def title_overflows(self, cells: list[str]) -> bool:
        """Whether a title in the last column seems to run on, as it does after a bare comma."""
        width = len(self.header)
        return self.places.get("title") == width - 1 and bool(_at(cells, width))

    def holds_a_pair(self, cells: list[str]) -> bool:
        start, target = self.cell(cells, "start"), self.cell(cells, "target")
        return len(start) == len(target) and (start + target).isalpha()

    def unread(self, body: Grid) -> list[str]:
        filled = {p for cells in (self.header, *body.values()) for p, c in enumerate(cells) if c}
        places = sorted(filled - set(self.places.values()))
        return [_at(self.header, place) or f"column {place + 1}" for place in places]


def find_header(grid: Grid) -> Header | None:
    return READER.find_header(_sample(grid).items())


def find_layout(grid: Grid) -> Layout:
    header = find_header(grid)
    return _from_header(grid, header) if header else _from_cells(grid)


def _from_header(grid: Grid, header: Header) -> Layout:
    number, headings = header.number, [heading(cell) for cell in header.cells]
    places = dict(zip(("start", "target"), header.places, strict=True))
    for name, aliases in (("date", _DATES + _VAGUE_DATES), ("title", _TITLES)):
        if alias := next((alias for alias in aliases if alias in headings), None):
            places[name] = headings.index(alias)
    for name in (headings[place] for place in places.values()):
        if headings.count(name) > 1:
            message = f"Row {number} has two columns called “{name}”. Rename or remove one."
            raise UnusableSheet(message)
    if "date" in places and headings[places["date"]] in _VAGUE_DATES:
        column = [_at(cells, places["date"]) for cells in grid.values()]
        if not any(map(looks_like_date, column)):
            del places["date"]
    rows = [cells for n, cells in _sample(grid).items() if n != number]
    for place in _columns_of(rows, _is_meant_as_date):
        if not _at(header.cells, place):
            places.setdefault("date", place)
    return Layout(places, number + 1, header.cells)


def _from_cells(grid: Grid) -> Layout:
    sample = _sample(grid)
    last = [*sample.values()][-1]
    first = next((n for n, cells in sample.items() if not _is_caption(cells, last)), 0)
    headings = set(map(heading, sample.get(first, [])))
    if len(headings & {"start", "target", "date", "title"}) > 1:
        missing = " or ".join(name for name in ("start", "target") if name not in headings)
        raise UnusableSheet(f"The header in row {first} has no column called {missing}.")
    rows = [cells for number, cells in sample.items() if number >= first]
    words, dates = _columns_of(rows, str.isalpha), _columns_of(rows, _is_meant_as_date)
    if len(words) < 2:
        raise UnusableSheet(
            "No puzzles were found. The table needs columns called start and target, "
            "or two words on each row."
        )
    if all(map(_is_ladder, rows)):
        raise UnusableSheet(
            "These rows are whole ladders. Give only the start and the target of each, "
            "or name those columns in a header."
        )
    # Weekdays and one-word titles are words too, but only a puzzle's two ends match in length.
    start, target = max(
        pairwise(words),
        key=lambda pair: sum(len(_at(c, pair[0])) == len(_at(c, pair[1])) for c in rows),
    )
    places = {"start": start, "target": target}
    if dates:
        places["date"] = dates[0]
    texts = _columns_of(rows, lambda c: any(map(str.isalpha, c)) and not _is_meant_as_date(c))
    if titles := [place for place in texts if place not in places.values()]:
        places["title"] = next((place for place in titles if place > target), titles[0])
    return Layout(places, first)


def _is_ladder(cells: list[str]) -> bool:
    words = [normalize(cell) for cell in cells if cell.isalpha()]
    return len(words) > 2 and all(
        len(word) == len(other) and len(changed_positions(word, other)) == 1
        for word, other in pairwise(words)
    )


def _is_caption(cells: list[str], later_row: list[str]) -> bool:
    """Whether a row above bare pairs is prose, and not a pair that has gone wrong."""
    filled = list(filter(None, cells))
    if len(filled) > 1:
        return not any(map(str.isalpha, filled))
    words = re.split(r"[\s,;|]+", filled[0])
    like_a_pair = len(words) <= 2 and len(words[0]) == len(words[-1]) and "".join(words).isalpha()
    later_word = next(filter(str.isalpha, later_row), "")
    return not like_a_pair or (words[0].istitle() and not later_word.istitle())


def _columns_of(rows: list[list[str]], holds: Callable[[str], bool]) -> list[int]:
    """The columns in which at least half the filled cells are of a kind."""
    width = max(map(len, rows), default=0)
    filled = [list(filter(None, (_at(cells, place) for cells in rows))) for place in range(width)]
    return [
        p for p, cells in enumerate(filled) if cells and 2 * sum(map(holds, cells)) >= len(cells)
    ]


def _is_meant_as_date(cell: str) -> bool:
    return looks_like_date(cell) or bool(_UNREADABLE_DATE.fullmatch(cell))


def _sample(grid: Grid) -> Grid:
    return dict(islice(grid.items(), _ROWS_SAMPLED))


def _at(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
