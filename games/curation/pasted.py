"""Words as a curator pastes them."""

from solver.readers.lines import content_lines, unquoted
from solver.readers.tables import split_line
from solver.words import normalize


def pasted_words(text: str) -> list[str]:
    """In their stored form, each once."""
    entries = split_line(" ".join(line for _, line in content_lines(text)).strip("[] "))
    return list(dict.fromkeys(normalize(unquoted(entry)) for entry in entries))
