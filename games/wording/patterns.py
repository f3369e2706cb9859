"""The sounds that a ladder can keep to."""

from typing import NamedTuple


class Pattern(NamedTuple):
    name: str
    example: str


PATTERNS = {
    "short-a": Pattern("Short a", "cat"),
    "short-e": Pattern("Short e", "bed"),
    "short-i": Pattern("Short i", "pin"),
    "short-o": Pattern("Short o", "hop"),
    "short-u": Pattern("Short u", "sun"),
    "short-vowels": Pattern("Short vowels", "pet"),
    "blends": Pattern("Blends", "flag"),
    "digraphs": Pattern("Digraphs", "ship"),
    "silent-e": Pattern("Silent e", "cake"),
}
