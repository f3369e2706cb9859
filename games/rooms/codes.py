"""The six characters that name a room, and the five of a member's pass."""

import re
import unicodedata

from django.utils.crypto import get_random_string

from games.players.offence import is_offensive
from solver.languages import UNKNOWN

CODE_LENGTH, PASS_LENGTH = 6, 5
# No vowels, so that a code is no word, and no digit that looks like one of the letters.
_CHARACTERS = "BCDFGHJKMNPQRSTVWXZ3479"
_IN_A_LINK = re.compile(r"(?:/rooms/|[?&]code=)([\w-]+)", re.IGNORECASE)


def new_code(length: int = CODE_LENGTH) -> str:
    while is_offensive(code := get_random_string(length, _CHARACTERS), UNKNOWN):
        pass
    return code


def new_pass() -> str:
    return new_code(PASS_LENGTH)


def read_code(typed: str) -> str | None:
    """In any letter case, with any spaces and hyphens, or in a link. None if it is no code."""
    typed = unicodedata.normalize("NFKC", typed)
    bare = found[1] if (found := _IN_A_LINK.search(typed)) else re.split(r"[?&#]", typed)[0]
    code = as_printed(bare)
    return code if re.fullmatch(rf"[A-Z0-9]{{{CODE_LENGTH}}}", code) else None


def as_printed(typed: str) -> str:
    return re.sub(r"[\s/\-\u2010-\u2015]", "", unicodedata.normalize("NFKC", typed)).upper()
