"""What a word is: how it is stored, shown and compared, and its tier."""

import unicodedata
from enum import IntEnum
from string import ascii_lowercase
from typing import Literal, NamedTuple

# The full-width letters of Chinese and Japanese keyboards. NFKC would also split ligatures.
_NARROWED = dict(enumerate(ascii_lowercase, 0xFF41))


class Tier(IntEnum):
    """How readily a word is offered to players, most readily first. All may be played."""

    EVERYDAY = 0
    RARE = 1
    RUDE = 2


def normalize(word: str) -> str:
    """No surrounding space, lower case, ordinary width, accents composed, and ς only at the end."""
    word = word.strip().lower()
    if word.isascii():
        return word
    word = one_sigma(unicodedata.normalize("NFC", word.translate(_NARROWED)))
    return word[:-1] + "ς" if word.endswith("σ") else word


def one_sigma(word: str) -> str:
    """For comparing letters: Greek has two forms of this one."""
    return word.replace("ς", "σ")


def capitals(word: str) -> str:
    """The shown form. Unlike `str.upper`, it keeps ß one letter: ẞ."""
    word = word.replace("ß", "ẞ")
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def changed_positions(word: str, other: str) -> list[int]:
    """Where two words of one length differ."""
    return [position for position, (a, b) in enumerate(zip(word, other, strict=True)) if a != b]


StepKind = Literal["change", "add", "drop"]


class Change(NamedTuple):
    """What one step does to a word."""

    kind: StepKind
    position: int
    """In the longer of the two words."""


def change_between(word: str, other: str) -> Change | None:
    """None unless they are one step apart, in a ladder that may stretch."""
    word, other = one_sigma(word), one_sigma(other)
    shorter, longer = (word, other) if len(word) <= len(other) else (other, word)
    position = next((n for n, letter in enumerate(shorter) if letter != longer[n]), len(shorter))
    if len(word) == len(other):
        is_step = word != other and word[position + 1 :] == other[position + 1 :]
        return Change("change", position) if is_step else None
    if shorter[position:] != longer[position + 1 :]:
        return None
    return Change("add" if longer is other else "drop", position)


def needs_stretch(*words: str) -> bool:
    return len(set(map(len, words))) > 1


def letters_apart(word: str, other: str, *, stretch: bool = False) -> int:
    """The fewest steps between two words, if any letters made a word."""
    if not stretch:
        return len(changed_positions(word, other))
    word, other = one_sigma(word), one_sigma(other)
    row = list(range(len(other) + 1))
    for done, letter in enumerate(word, 1):
        above, row = row, [done]
        for n, wanted in enumerate(other):
            row.append(min(above[n] + (letter != wanted), above[n + 1] + 1, row[n] + 1))
    return row[-1]


def letters_matched(word: str, target: str) -> int:
    """With the two lined up at their starts or at their ends, whichever matches more."""
    both_ways = ((word, target), (word[::-1], target[::-1]))
    return max(sum(map(str.__eq__, *pair)) for pair in both_ways)
