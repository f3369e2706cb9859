"""Putting words and numbers into sentences."""

from collections.abc import Callable

from django.apps import apps
from django.utils import translation

from solver.alphabet import Alphabet

shown_alphabet: Callable[[], Alphabet] = Alphabet
"""The site puts its own list's here, since Turkish has other capitals."""


_LONGEST_QUOTED = 40


def gettext(message: str) -> str:
    """Django's, but English where no site is set up, as at the terminal."""
    return translation.gettext(message) if apps.ready else message


def ngettext(one: str, other: str, count: int) -> str:
    if apps.ready:
        return translation.ngettext(one, other, count)
    return one if count == 1 else other


def pgettext(context: str, message: str) -> str:
    return translation.pgettext(context, message) if apps.ready else message


def gettext_noop(message: str) -> str:
    return message


def capitals(word: str) -> str:
    return shown_alphabet().capitals(word)


def quoted(word: str) -> str:
    """A typed word in capitals, cut short and without characters that cannot be shown."""
    shown = capitals(word[:_LONGEST_QUOTED])
    if not shown.isprintable():
        shown = "".join(c if c.isprintable() else "?" for c in shown)
    return shown + "…" if len(word) > _LONGEST_QUOTED else shown


def spelled(letters: int) -> str:
    """A number of letters. English writes a small one out, and a catalogue may give the digit."""
    written = {
        # Translators: how many letters a word has. Give the digit if a word would have to agree.
        1: pgettext("number of letters", "one"),
        2: pgettext("number of letters", "two"),
        3: pgettext("number of letters", "three"),
        4: pgettext("number of letters", "four"),
        5: pgettext("number of letters", "five"),
        6: pgettext("number of letters", "six"),
        7: pgettext("number of letters", "seven"),
        8: pgettext("number of letters", "eight"),
        9: pgettext("number of letters", "nine"),
    }
    return written.get(letters, str(letters))
