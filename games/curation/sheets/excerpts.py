"""A file's own text in a message: short, and with nothing that a terminal would obey."""

from collections.abc import Sequence

_LONGEST = 60
_MOST_LISTED = 10


def excerpt(text: str) -> str:
    shown = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text[:_LONGEST])
    return shown + "…" if len(text) > _LONGEST else shown


def listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more:,} more" if more > 0 else "")
