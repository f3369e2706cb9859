"""The words of a list as teachers have them: numbered, under a heading, or in columns."""

import re

from solver.readers.tables import MOST_TITLES, Row, find_header, heading

LIST_HEADER = ("word",)

_NUMBERED = re.compile(r"\W*\d+(?:\W+|$)")
_NUMBER_OR_MARK = re.compile(r"^[\W\d_]+|[\W_]+$")
_LABEL = re.compile(
    r"\b(spellings?|words?|week|list|homework|name|date|class|year|grade|term|unit|lesson"
    r"|phonics|group)\b",
    re.IGNORECASE,
)


def words_in(rows: list[Row]) -> tuple[list[str], list[str]]:
    """The words, each once, and the headings that were passed over."""
    rows = _word_column(rows)
    mostly_numbered = 2 * sum(map(_is_numbered, rows)) > len(rows) > 2
    words: list[str] = []
    skipped = []
    for place, row in enumerate(rows):
        label, colon, rest = row.text.rpartition(":")
        following = rows[place + 1] if place + 1 < len(rows) else None
        if mostly_numbered and not _is_numbered(row):
            skipped.append(row.text)
        elif colon and _is_numbered(row):  # "1. clap: what hands do"
            words += _words(label)
        elif colon and (not following or len(_words(rest)) > 1) and not _LABEL.search(rest):
            skipped.append(label)
            words += _words(rest)
        elif colon or (following and not words and _is_heading(row, following)):
            skipped.append(row.text)
        else:
            words += _words(row.text)
    return list(dict.fromkeys(words)), [text for text in skipped if _words(text)]


def _word_column(rows: list[Row]) -> list[Row]:
    """Of a table with one column of words beside sentences or marks."""
    header = find_header(rows[:MOST_TITLES], [LIST_HEADER])
    cells = header.row.filled if header else []
    is_headed = len(cells) > 1 and all(cell[0].isupper() or not cell.isalpha() for cell in cells)
    if not (header and is_headed and [*map(heading, cells)].count("word") == 1):
        return rows
    below = (row for row in rows if row.number > header.row.number)
    return [Row(row.number, [row.at(header.places[0])]) for row in below]


def _is_numbered(row: Row) -> bool:
    return bool(_NUMBERED.match(row.text))


def _is_heading(row: Row, following: Row) -> bool:
    """A list may itself begin with WEEK or NAME, so a heading has to look unlike what follows."""
    if _is_numbered(row):
        return False
    text, below = row.text, following.text
    is_set_off = following.number > row.number + 1 and len(_words(text)) < 5
    is_unlike = text.islower() != below.islower() or text.isupper() != below.isupper()
    is_phrase = len(text.split()) > len(below.split()) or any(map(str.isdigit, text))
    if _LABEL.search(text):
        return is_set_off or is_unlike or is_phrase
    return is_unlike and (is_set_off or is_phrase)


def _words(text: str) -> list[str]:
    parts = (_NUMBER_OR_MARK.sub("", part) for part in re.split(r"[\s,;/]+|->|[→>›]", text))
    return [part.lower() for part in parts if part]
