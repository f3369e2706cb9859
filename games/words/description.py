"""What a page needs to know of the list whose words it shows."""

from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import Any
from urllib.parse import quote, urlencode

from django.conf import settings

from games.words.languages import language_query
from games.words.wordlist import base_words, is_own_list, site_words
from solver import Dictionary
from solver.alphabet import Alphabet
from solver.languages import ENGLISH, Language, language_called
from solver.words import one_sigma

_MOST_KEYS_A_ROW, _KEY_ROWS = 11, 3


@dataclass(frozen=True)
class WordList:
    """Templates have one as `word_list`. It reads no shipped list."""

    code: str

    @property
    def language(self) -> Language:
        return base_words(self.code).language if self.is_own else language_called(self.code)

    @property
    def is_own(self) -> bool:
        return is_own_list(self.code)

    @property
    def alphabet(self) -> Alphabet:
        return base_words(self.code).alphabet if self.is_own else self.language.alphabet

    @property
    def lang(self) -> str:
        """For the HTML attribute. Empty if it is not known."""
        return "tr" if self.alphabet.turkish_capitals else self.language.code

    @property
    def direction(self) -> str:
        return "rtl" if self.alphabet.right_to_left else "ltr"

    @property
    def has_clues(self) -> bool:
        return bool(self.language.code)

    @property
    def has_patterns(self) -> bool:
        return self.language.code == ENGLISH

    @property
    def offers_family_games(self) -> bool:
        """Not where every game is one, nor where no word is known to be rude."""
        if settings.LADDER_FAMILY:
            return False
        return not self.is_own or site_words(self.code, family=True) is not site_words(self.code)

    @property
    def example(self) -> list[str]:
        """A site's own list has none, unless it is English."""
        return self.language.example

    @property
    def query(self) -> str:
        """What names it in a link. Empty for English."""
        return urlencode(language_query(self.code))

    def wiktionary_link(self, word: str) -> str:
        spelling = self.language.spellings(word)[0]
        return f"https://{self.lang or ENGLISH}.wiktionary.org/wiki/{quote(spelling)}"

    @property
    def for_scripts(self) -> dict[str, Any]:
        keyboard = _keys_for(base_words(self.code)) if self.is_own else self.language.keyboard
        return {
            "code": self.code,
            "lang": self.lang,
            "keyboard": keyboard,
            "example": self.example,
            **vars(self.alphabet),
        }


@cache
def _keys_for(words: Dictionary) -> list[str]:
    """A key for each letter. With too many there are none, and the device's keyboard is used."""
    letters = sorted(set(one_sigma("".join(words))))
    others = "".join(letter for letter in letters if not letter.isascii())
    if len(others) < len(letters):
        rows = [*language_called(ENGLISH).keyboard, *filter(None, [others])]
    else:
        size = ceil(len(others) / _KEY_ROWS)
        rows = [others[first : first + size] for first in range(0, len(others), size)]
    return rows if max(map(len, rows)) <= _MOST_KEYS_A_ROW else []
