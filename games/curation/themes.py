"""A theme's words, as the workbench and `ladder propose` take them."""

from collections.abc import Iterable

from games.curation.sheets.excerpts import listed
from games.engine.phrases import quoted
from games.engine.puzzles.themes import PARS
from games.engine.refusals import Code, Refusal
from games.words.wordlist import site_words

MOST_WORDS = 500

NO_PAIRS = (
    f"No two of these words make a fair puzzle of par {PARS[0]} to {PARS[-1]}. "
    "Add more words of one length: thirty or so of four letters usually make dozens."
)


def sift_theme(typed: Iterable[str]) -> tuple[tuple[str, ...], list[str]]:
    """The words that can end a fair puzzle, and notes on the rest. Raises Refusal if too few."""
    words, theme = site_words(), list(dict.fromkeys(typed))
    if len(theme) > MOST_WORDS:
        message = f"A theme may have at most {MOST_WORDS} words, and this has {len(theme):,}."
        raise Refusal(Code.TOO_LARGE, message)
    left_out = {
        "Not in the word list, so check the spelling": [w for w in theme if w not in words],
        "Not everyday words, so never fair": [
            word for word in theme if word in words and word not in words.everyday
        ],
    }
    notes = [f"{why}: {listed([*map(quoted, some)])}." for why, some in left_out.items() if some]
    usable = tuple(word for word in theme if word in words.everyday)
    if not usable:
        advice = "Give the theme's words, such as: love rose kiss date ring card."
        raise Refusal(Code.BAD_REQUEST, " ".join([*notes, advice]))
    return usable, notes
