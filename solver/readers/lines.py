"""What every list has in common: blank lines, comments, and lines to point at."""

import re
from collections.abc import Iterator
from itertools import chain

_LINE = re.compile(r"^.*", re.MULTILINE)
_BLOCK = re.compile(r"(?s:.{1,65536}).*")
_COMMENT = re.compile(r"(?<![^\s,;])#")  # not the one in C#
_LONGEST_SHOWN = 60


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, each with its number and without its comment."""
    for number, match in enumerate(_LINE.finditer(text), start=1):
        if (line := uncommented(match[0])).strip():
            yield number, line


def filled_lines(text: str) -> Iterator[str]:
    """The lines that are not empty. Splitting by blocks is quick, and holds few of them at once."""
    blocks = (block[0].split("\n") for block in _BLOCK.finditer(text))
    return filter(None, chain.from_iterable(blocks))


def content(line: str) -> str:
    """A line without its comment, stray spaces or empty last cells."""
    return uncommented(line).strip()


def uncommented(line: str) -> str:
    """A line without its comment or empty last cells. An empty first cell keeps its place."""
    if "#" in line:
        line = _COMMENT.split(line, maxsplit=1)[0]
    return line.rstrip().rstrip(",; \t")


def unquoted(word: str) -> str:
    return word[1:-1] if word[:1] + word[-1:] in ("''", "‘’") else word


def shown(text: str) -> str:
    """A piece of someone's file, fit for a message."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")
