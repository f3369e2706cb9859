"""Putting words and numbers into sentences."""

from collections.abc import Callable

from django.apps import apps
from django.utils import translation

from solver.alphabet import Alphabet

shown_alphabet: Callable[[], Alphabet] = Alphabet
"""The site puts its own list's here, since Turkish has other capitals."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONGEST_QUOTED = 40


def gettext(message: str) -> str:
    """Django's, but English where no site is set up, as at the terminal."""
    return translation.gettext(message) if apps.ready else message


def ngettext(one: str, other: str, count: int) -> str:
    if apps.ready:
        return translation.ngettext(one, other, count)
    return one if count == 1 else other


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


def spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def plural(one: str, other: str, count: int) -> str:
    return one if count == 1 else other
