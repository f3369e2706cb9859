"""What every list has in common: blank lines, comments, and lines to point at."""

import re
from collections.abc import Iterator

_LINE = re.compile(r"^.*", re.MULTILINE)
_COMMENT = re.compile(r"(?<![^\s,;])#")  # not the one in C#
_LONGEST_SHOWN = 60


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, each with its number."""
    for number, match in enumerate(_LINE.finditer(text), start=1):
        if line := content(match[0]):
            yield number, line


def content(line: str) -> str:
    """A line without its comment, stray spaces or empty last cells."""
    if "#" in line:
        line = _COMMENT.split(line, maxsplit=1)[0]
    return line.strip().rstrip(",; \t")


def shown(text: str) -> str:
    """A piece of someone's file, fit for a message."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")
