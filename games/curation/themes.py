"""A theme's words, as the workbench and `ladder propose` take them."""

import re
from collections.abc import Iterable

from games.curation.sheets.excerpts import listed
from games.engine.puzzles.themes import PARS
from games.web.refusals import BadRequest, TooLarge
from games.wording.text import quoted
from games.words.wordlist import fold, site_words
from solver.files import UnusableFile, tidied
from solver.readers.dictionaries import text_entries
from solver.readers.lines import uncommented

MOST_WORDS = 500

NO_WORDS = "Give the theme's words, such as: love rose kiss date ring card."
NO_PAIRS = (
    f"No two of these words make a fair puzzle of par {PARS[0]} to {PARS[-1]}. "
    "Add more words of one length: thirty or so of four letters usually make dozens."
)

_HASHTAG = re.compile(r"#(?=\w)")
_WORD = re.compile(r"[^\W\d_]{2,}")
_HEADINGS = ("word", "words", "theme")


def sift_theme(text: str, language: str) -> tuple[tuple[str, ...], list[str]]:
    """Like `sift_words`, for pasted text. If it is no list or table, all its words are taken."""
    if text.islower() and text.replace(" ", "").isalpha():  # as the page's address has them
        return sift_words(_WORD.findall(fold(text, language)), language)
    notes: list[str] = []
    try:
        text = tidied(_HASHTAG.sub(" ", text))
        text = " ".join(text_entries(text, "", notes.append))
    except UnusableFile:
        notes = ["Every word was read. To read one column, head it with “word”."]
    theme, left_out = sift_words(_WORD.findall(fold(uncommented(text), language)), language)
    return theme, notes + left_out


def sift_words(found: Iterable[str], language: str) -> tuple[tuple[str, ...], list[str]]:
    """The words that can end a fair puzzle, and notes on the rest. Raises Refusal."""
    words = site_words(language)
    theme = list(dict.fromkeys(fold(word, language) for word in found))
    if len(theme) > MOST_WORDS:
        message = f"A theme may have at most {MOST_WORDS} words, and this has {len(theme):,}."
        raise TooLarge(message)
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
        raise BadRequest(" ".join([*notes, NO_WORDS]))
    return usable, notes
