"""A pack as a table, with a row for each word, and back again."""

import unicodedata
from itertools import groupby

from django.utils.translation import gettext as _

from games.pages.packs.schemas import PackGiven, PuzzleGiven
from games.puzzles.packs import ListedPack
from games.puzzles.pictures import TINTS
from games.web.csv_files import Cell, Table
from games.web.refusals import BadRequest
from games.words.wordlist import fold
from solver.readers.tables import MOST_TITLES, Row, find_header, heading
from solver.words import normalize

PACK_HEADER = ("puzzle", "word", "clue")
_COLUMNS = ("puzzle", "title", "word", "clue", "stretch", "pack", "description", "picture")


def table_of(pack: ListedPack) -> Table:
    """A puzzle of two rows is a pair. The first row also has what is said of the whole pack."""
    rows: list[list[Cell]] = []
    for number, entry in enumerate(pack.entries, 1):
        clues = entry.clues or [None, None]
        for place, (word, clue) in enumerate(zip(entry.words or entry.pair, clues, strict=True)):
            stretch = "yes" if entry.stretch and not (entry.words or place) else None
            rows.append([number, None if place else entry.title, word, clue, stretch])
    first, *rest = rows or [[None] * 5]
    return [_COLUMNS, [*first, pack.title, pack.description, pack.picture], *rest]


def pack_in(rows: list[Row], language: str) -> PackGiven | None:
    """None if the rows are not a pack's. Its puzzles are not checked."""
    if not (header := find_header(rows[:MOST_TITLES], [PACK_HEADER])):
        return None
    names = [heading(cell) for cell in header.row.cells]
    records, number = [], ""
    for row in (row for row in rows if row.number > header.row.number):
        record = dict.fromkeys(_COLUMNS, "") | dict(zip(names, row.cells, strict=False))
        number = record["puzzle"] = unicodedata.normalize("NFKC", record["puzzle"]) or number
        if record["clue"] and not record["word"]:
            message = _("Row %(number)s has a clue but no word.")
            raise BadRequest(message % {"number": row.number})
        records.append(record)

    def stated(name: str) -> str | None:
        return next(filter(None, (record[name] for record in records)), None)

    filled = (record for record in records if record["word"])
    by_puzzle = groupby(filled, lambda record: record["puzzle"])
    puzzles = [_puzzle([*each], language) for _number, each in by_puzzle]
    picture = normalize(stated("picture") or "").rstrip(".")
    return PackGiven(
        title=stated("pack"),
        description=stated("description"),
        picture=picture if picture in TINTS else None,
        puzzles=puzzles,
    )


def _puzzle(records: list[dict[str, str]], language: str) -> PuzzleGiven:
    title = next(filter(None, (record["title"] for record in records)), "")
    words, clues = (
        [fold(each["word"], language) for each in records],
        [each["clue"] or None for each in records],
    )
    if len(words) == 2 and not any(clues):
        stretch = records[0]["stretch"].lower() in ("yes", "true", "1") or None
        return PuzzleGiven(title=title, start=words[0], target=words[1], stretch=stretch)
    return PuzzleGiven(title=title, words=words, clues=clues)
