"""How the words of a list are typed, stored and shown."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from solver.words import capitals, normalize

_FROM_TURKISH = str.maketrans("Iİ", "ıi")
_TO_TURKISH = str.maketrans("i", "İ")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


@dataclass(frozen=True)
class Alphabet:
    accented: str | None = None
    """The letters that keep their accents, where all others lose theirs."""
    turkish_capitals: bool = False
    right_to_left: bool = False

    @classmethod
    def of(cls, entries: Iterable[str]) -> Self:
        """That of a list in an unknown language."""
        text = unicodedata.normalize("NFC", "".join(entries))
        if text.isascii():
            return cls()
        # A long list in another language may hold a stray İzmir.
        is_turkish = 10_000 * (text.count("ı") + text.count("İ")) > len(text)
        return cls(None, is_turkish, 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(text))

    @property
    def ignores_accents(self) -> bool:
        """Not where a vowel with one is a letter of its own, as in German."""
        return self.accented is not None and set("aeiou").isdisjoint(unaccented(self.accented))

    def fold(self, typed: str) -> str:
        """The stored form of a word."""
        if self.turkish_capitals:
            typed = unicodedata.normalize("NFC", typed).translate(_FROM_TURKISH)
        word = normalize(typed)
        if self.accented is None or word.isascii():
            return word
        return "".join(each if each in self.accented else unaccented(each) for each in word)

    def capitals(self, word: str) -> str:
        return capitals(word.translate(_TO_TURKISH) if self.turkish_capitals else word)


def unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.translate(_LIGATURES)))
