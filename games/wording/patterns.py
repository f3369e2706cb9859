"""The sounds that a ladder can keep to."""

from typing import NamedTuple

from games.wording.text import gettext


class Pattern(NamedTuple):
    name: str
    example: str


def sound_patterns() -> dict[str, Pattern]:
    return {
        # Translators: these nine are sounds of English words, as teachers of reading name them.
        "short-a": Pattern(gettext("Short a"), "cat"),
        "short-e": Pattern(gettext("Short e"), "bed"),
        "short-i": Pattern(gettext("Short i"), "pin"),
        "short-o": Pattern(gettext("Short o"), "hop"),
        "short-u": Pattern(gettext("Short u"), "sun"),
        "short-vowels": Pattern(gettext("Short vowels"), "pet"),
        "blends": Pattern(gettext("Blends"), "flag"),
        "digraphs": Pattern(gettext("Digraphs"), "ship"),
        "silent-e": Pattern(gettext("Silent e"), "cake"),
    }
