"""Finding which column holds what: from a header, or failing that from the cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice, pairwise

from games.curation.sheets.dates import looks_like_date
from games.curation.sheets.rows import Grid, UnusableSheet

# Each column's names, the surest first.
_NAMES = {
    "start": ("start", "start word", "starting word", "first word", "word 1", "from"),
    "target": ("target", "target word", "end", "end word", "last word", "word 2", "to", "finish"),
    "date": ("date", "daily date", "puzzle date", "publish date", "scheduled", "day"),
    "title": ("title", "puzzle title"),
}
_ROWS_SAMPLED = 100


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

    @property
    def unread(self) -> list[str]:
        read = self.places.values()
        return [name for place, name in enumerate(self.header) if name and place not in read]


def header_row(grid: Grid) -> int | None:
    return next((n for n, cells in _sample(grid).items() if is_header(cells)), None)


def is_header(cells: list[str]) -> bool:
    headings = set(map(_heading, cells))
    return all(headings.intersection(_NAMES[name]) for name in ("start", "target"))


def find_layout(grid: Grid) -> Layout:
    number = header_row(grid)
    return _from_cells(grid) if number is None else _from_header(grid, number)


def _from_header(grid: Grid, number: int) -> Layout:
    headings = [_heading(cell) for cell in grid[number]]
    places = {}
    for name, aliases in _NAMES.items():
        if heading := next((alias for alias in aliases if alias in headings), None):
            if headings.count(heading) > 1:
                message = f"Row {number} has two columns called “{heading}”. Rename or remove one."
                raise UnusableSheet(message)
            places[name] = headings.index(heading)
    # These headings are also given to weekdays, numbers and ticks.
    if "date" in places and headings[places["date"]] in ("day", "scheduled"):
        column = [_at(cells, places["date"]) for cells in grid.values()]
        if not any(map(looks_like_date, column)):
            del places["date"]
    return Layout(places, number + 1, grid[number])


def _from_cells(grid: Grid) -> Layout:
    sample = _sample(grid)
    # A heading above the pairs is a lone cell, and more than a word.
    first = next((n for n, c in sample.items() if sum(map(bool, c)) > 1 or c[0].isalpha()), 0)
    headings = set(map(_heading, sample.get(first, [])))
    if len(headings & _NAMES.keys()) > 1:
        missing = " or ".join(name for name in ("start", "target") if name not in headings)
        raise UnusableSheet(f"The header in row {first} has no column called {missing}.")
    rows = [cells for number, cells in sample.items() if number >= first]

    def columns_of(holds: Callable[[str], bool]) -> list[int]:
        columns = [[_at(cells, place) for cells in rows] for place in range(max(map(len, rows)))]
        filled = [list(filter(None, column)) for column in columns]
        return [
            p
            for p, cells in enumerate(filled)
            if cells and 2 * sum(map(holds, cells)) >= len(cells)
        ]

    words, dates = columns_of(str.isalpha), columns_of(looks_like_date)
    if len(words) < 2:
        raise UnusableSheet(
            "No puzzles were found. The table needs columns called start and target, "
            "or two words on each row."
        )
    # Weekdays and one-word titles are words too, but only a puzzle's two ends match in length.
    start, target = max(
        pairwise(words),
        key=lambda pair: sum(len(_at(c, pair[0])) == len(_at(c, pair[1])) for c in rows),
    )
    places = {"start": start, "target": target}
    if dates:
        places["date"] = dates[0]
    texts = columns_of(lambda cell: any(map(str.isalpha, cell)) and not looks_like_date(cell))
    if titles := [place for place in texts if place not in places.values()]:
        places["title"] = next((place for place in titles if place > target), titles[0])
    return Layout(places, first)


def _heading(cell: str) -> str:
    """`Start_Word (required)` is `start word`."""
    plain = re.sub(r"\(.*\)", "", cell[:80]).lower().replace("word", " word ")
    return " ".join(re.findall(r"[^\W_]+", plain))


def _sample(grid: Grid) -> Grid:
    return dict(islice(grid.items(), _ROWS_SAMPLED))


def _at(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
