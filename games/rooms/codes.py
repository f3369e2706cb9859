"""The six characters that name a room."""

import re
import unicodedata

from django.utils.crypto import get_random_string

from games.players.offence import is_offensive

CODE_LENGTH = 6
# No vowels, so that a code is no word, and no digit that looks like one of the letters.
_CHARACTERS = "BCDFGHJKMNPQRSTVWXZ3479"


def new_code() -> str:
    while is_offensive(code := get_random_string(CODE_LENGTH, _CHARACTERS)):
        pass
    return code


def read_code(typed: str) -> str | None:
    """In any letter case, with any spaces and hyphens. None if it cannot be a code."""
    code = re.sub(r"[\s\-\u2010-\u2015]", "", unicodedata.normalize("NFKC", typed)).upper()
    return code if re.fullmatch(rf"[A-Z0-9]{{{CODE_LENGTH}}}", code) else None
