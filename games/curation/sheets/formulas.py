"""Keeping text in a CSV file from being run as a formula, in a way that can be undone."""

import re

# Text that starts with apostrophes of its own gets one more, so that it too comes back whole.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if _FORMULA.match(text) else text
