"""Pieces of the sentences that players read."""

from solver.words import capitals

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONGEST_QUOTED = 40


def quoted(word: str) -> str:
    """A typed word in capitals, cut short and without characters that cannot be shown."""
    shown = "".join(c if c.isprintable() else "?" for c in capitals(word[:_LONGEST_QUOTED]))
    return shown + "…" if len(word) > _LONGEST_QUOTED else shown


def letters(count: int) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} letter" if count == 1 else f"{number} letters"


def steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"
