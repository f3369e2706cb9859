"""The words of a list as teachers have them: numbered, under a heading, or in columns."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from games.web.languages import page_language
from games.words.description import WordList
from solver.alphabet import Alphabet, unaccented
from solver.languages import ENGLISH, language_called
from solver.readers.tables import MOST_TITLES, Names, Row, find_header, heading

# A number, a letter as in "a)", or the O that Word's bullet is pasted as.
_MARKER = re.compile(r"\W*(?:\d+(?:\W+|$)|[a-zA-Z][.)],? +|o, )")
_NUMBER_OR_MARK = re.compile(r"^[\W\d_]+|[\W_]+$")
_ASIDE = re.compile(r"\([^()]*\)|\b[a-zA-Z]\)")
# A word and then its meaning, or a sentence.
_EXPLAINED = re.compile(r"\W*([\w'’]+)(?: *:|,? +[-–—=] |,? +(?=[A-ZÀ-Þ¿¡]\S* \S+ .*[.!?]$))(.+)")


class Headings(NamedTuple):
    """The words that mark a heading, without their accents, and the names of a column of words."""

    titles: frozenset[str]
    labels: frozenset[str]
    columns: Names

    @classmethod
    def of(cls, language: str) -> Self:
        """A teacher may head a list in the language of its words or their pages, or in English."""
        languages = {WordList(language).language, page_language(), language_called(ENGLISH)}
        titles, labels, columns = (
            [term for each in languages for term in each.terms(key)]
            for key in ("list_titles", "list_labels", "word_columns")
        )
        return cls(
            frozenset(map(_plain, titles)),
            frozenset(map(_plain, titles + labels)),
            [(name,) for name in sorted(set(map(heading, columns)))],
        )

    def is_title(self, text: str) -> bool:
        return _plain(text) in self.titles

    def has_label(self, text: str) -> bool:
        return not self.labels.isdisjoint(re.findall(r"\w+", _plain(text)))


def words_in(rows: list[Row], language: str) -> tuple[dict[str, str], list[str]]:
    """Each word with the accents that it was typed with, and the headings that were passed over."""
    headings = Headings.of(language)
    rows = _word_column(rows, headings.columns)
    first_numbered = next(filter(_is_numbered, rows), None)
    mostly_numbered = 2 * sum(map(_is_numbered, rows)) >= len(rows) > 2
    mostly_explained = 2 * sum(map(bool, map(_explained_word, rows))) > len(rows) > 1
    entries: list[str] = []
    skipped = []
    for place, row in enumerate(rows):
        label, colon, rest = row.text.rpartition(":")
        following = rows[place + 1] if place + 1 < len(rows) else None
        if (word := _explained_word(row)) and (mostly_explained or (colon and _is_numbered(row))):
            entries.append(word)
        elif mostly_numbered and first_numbered and not _is_numbered(row):
            is_extra = row.number > first_numbered.number and not (colon or " " in row.cells[0])
            entries += [row.text] if is_extra else []
            skipped += [] if is_extra else [row.text]
        elif colon and (not following or len(_words(rest)) > 1) and not headings.has_label(rest):
            skipped.append(label)
            entries.append(rest)
        elif colon or (following and not entries and _is_heading(row, following, headings)):
            skipped.append(row.text)
        else:
            entries += [_unmarked(row)] if _words(_unmarked(row)) else []
    words = (word for each in entries for word in _words(_without_articles(each, language)))
    return _as_typed(words, WordList(language).alphabet), [text for text in skipped if _words(text)]


def _as_typed(words: Iterable[str], alphabet: Alphabet) -> dict[str, str]:
    """By the stored form, which avó and avô share."""
    ways: dict[str, list[str]] = {}
    for word in dict.fromkeys(map(replace(alphabet, accented=None).fold, words)):
        ways.setdefault(alphabet.fold(word), []).append(word)
    return {word: "/".join(typed) for word, typed in ways.items()}


def _without_articles(text: str, language: str) -> str:
    """As in "le chat, l'eau". A run of words, or of articles, is left as it is."""
    if not (articles := WordList(language).language.terms("articles")):
        return text
    either = "|".join(each.replace("'", "['’]") if "'" in each else f"{each} " for each in articles)
    before_one_word = rf"(^|[,;/]) *(?:{either})(?!{either})(?=[^\W\d_]+ *(?:$|[,;/(.]))"
    return re.sub(before_one_word, r"\1", f"{text} ", flags=re.IGNORECASE)


def _explained_word(row: Row) -> str | None:
    """Not the label of a group, as in "Monday: cat hat" or "at: cat hat"."""
    if not (found := _EXPLAINED.fullmatch(_ASIDE.sub("", _unmarked(row)))):
        return None
    word, rest = found.groups()
    is_label = ":" in row.text and not (word.islower() or _is_numbered(row))
    return None if is_label or all(word in each for each in _words(rest)) else word


def _word_column(rows: list[Row], names: Names) -> list[Row]:
    """Of a table with one column of words beside sentences or marks."""
    header = find_header(rows[:MOST_TITLES], names)
    cells = header.row.filled if header else []
    is_headed = len(cells) > 1 and all(cell[0].isupper() or not cell.isalpha() for cell in cells)
    if not (header and is_headed and sum((heading(cell),) in names for cell in cells) == 1):
        return rows
    below = (row for row in rows if row.number > header.row.number)
    return [Row(row.number, [row.at(header.places[0])]) for row in below]


def _is_numbered(row: Row) -> bool:
    return bool(_MARKER.match(row.text))


def _unmarked(row: Row) -> str:
    marker = _MARKER.match(row.text)
    return row.text[marker.end() :] if marker else row.text


def _is_heading(row: Row, following: Row, headings: Headings) -> bool:
    """A list may itself begin with WEEK or NAME, so a heading has to look unlike what follows."""
    if _is_numbered(row):
        return False
    text, below = row.text, following.text
    is_set_off = following.number > row.number + 1 and len(_words(text)) < 5
    is_unlike = text.islower() != below.islower() or text.isupper() != below.isupper()
    is_phrase = len(text.split()) > len(below.split()) or any(map(str.isdigit, text))
    if headings.has_label(text):
        return is_set_off or is_unlike or is_phrase or headings.is_title(text)
    return is_unlike and (is_set_off or is_phrase) and len(row.filled) == 1


def _words(text: str) -> list[str]:
    spaced = re.split(r"[\s,;/]+|->|[→>›]", _ASIDE.sub(" ", text))
    parts = (_NUMBER_OR_MARK.sub("", part) for part in spaced)
    return [part for part in parts if part]


def _plain(text: str) -> str:
    return unaccented(text.lower())
