"""What a word is: how it is stored, shown and compared, and its tier."""

import unicodedata
from enum import IntEnum
from string import ascii_lowercase

# The full-width letters of Chinese and Japanese keyboards. NFKC would also split ligatures.
_NARROWED = dict(enumerate(ascii_lowercase, 0xFF41))


class Tier(IntEnum):
    """How readily a word is offered to players, most readily first. All may be played."""

    EVERYDAY = 0
    RARE = 1
    RUDE = 2


def normalize(word: str) -> str:
    """The stored form: no surrounding space, lower case, ordinary width, accents composed."""
    word = word.strip().lower()
    return word if word.isascii() else unicodedata.normalize("NFC", word.translate(_NARROWED))


def capitals(word: str) -> str:
    """The shown form. Unlike `str.upper`, it keeps ß one letter."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def changed_positions(word: str, other: str) -> list[int]:
    """Where two words of one length differ."""
    return [position for position, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]
