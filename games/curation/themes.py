"""A theme's words, as the workbench and `ladder propose` take them."""

import re
import zipfile
from pathlib import Path

from games.curation.sheets.excerpts import listed
from games.curation.sheets.rows import UnusableSheet
from games.engine.phrases import quoted
from games.engine.puzzles.themes import PARS
from games.engine.refusals import Code, Refusal
from games.words.wordlist import site_words
from solver.files import read_text
from solver.words import normalize

MOST_WORDS = 500

NO_WORDS = "Give the theme's words, such as: love rose kiss date ring card."
NO_PAIRS = (
    f"No two of these words make a fair puzzle of par {PARS[0]} to {PARS[-1]}. "
    "Add more words of one length: thirty or so of four letters usually make dozens."
)

_COMMENT = re.compile(r"(?m)^[ \t]*#+ .*")
_WORD = re.compile(r"[^\W\d_]{2,}")
_HEADINGS = ("word", "words", "theme")


def theme_text(file: Path) -> str:
    """Of a text file, or of a workbook's cells. Raises UnusableFile or Refusal."""
    if not (file.is_file() and zipfile.is_zipfile(file)):
        return read_text(file)
    from games.curation.sheets.workbook import read_workbook  # openpyxl is slow to import

    try:
        sheets = read_workbook(file.read_bytes()).sheets.values()
        return "\n".join(" ".join(row) for rows in sheets for row in rows)
    except UnusableSheet as error:
        raise Refusal(Code.BAD_REQUEST, f"{file}: {error}") from error


def sift_theme(text: str) -> tuple[tuple[str, ...], list[str]]:
    """The words in any text that can end a fair puzzle, and notes on the rest. Raises Refusal."""
    found = (word[0] for word in _WORD.finditer(normalize(_COMMENT.sub("", text))))
    words, theme = site_words(), list(dict.fromkeys(found))
    if len(theme) > MOST_WORDS:
        message = f"A theme may have at most {MOST_WORDS} words, and this has {len(theme):,}."
        raise Refusal(Code.TOO_LARGE, message)
    heading = [word for word in [*filter(words.__contains__, theme)][:1] if word in _HEADINGS]
    left_out = {
        "Taken for a heading": heading,
        "Not in the word list (misspelt, or too long?)": [w for w in theme if w not in words],
        "Not everyday words, so never fair": [
            word for word in theme if word in words and word not in words.everyday
        ],
    }
    notes = [f"{why}: {listed([*map(quoted, some)])}." for why, some in left_out.items() if some]
    usable = tuple(word for word in theme if word in words.everyday and word not in heading)
    if not usable:
        raise Refusal(Code.BAD_REQUEST, " ".join([*notes, NO_WORDS]))
    return usable, notes
