"""Project Gutenberg's Webster's Unabridged Dictionary (ebook 29765)."""

import re
from collections.abc import Iterator

_START = re.compile(r"^\*\*\* ?START OF.*", re.MULTILINE)
_END = re.compile(r"\n\*\*\* ?END OF")
_OPENING_LINE = re.compile(r"\n[ \t]*\n([^a-z\n]+)$", re.MULTILINE)
_LONGEST_PREAMBLE = 100_000


def is_webster(text: str) -> bool:
    start = _START.search(text, endpos=_LONGEST_PREAMBLE)
    return start is not None and ("WEBSTER" in text[: start.end()].upper() or "\nDefn:" in text)


def headwords(text: str) -> Iterator[str]:
    """Each spelling of each entry. An entry opens with a line in capitals after a blank line."""
    start, end = _START.search(text), _END.search(text)
    body = (start.end() if start else 0, end.start() if end else len(text))
    for match in _OPENING_LINE.finditer(text, *body):
        line = match[1].strip()
        if line.isupper() and not line.endswith("."):  # "II." numbers a paragraph
            yield from filter(None, map(str.strip, line.split(";")))
