"""Reading a dictionary file: a word on each line, a frequency list, or Webster."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.lines import content, content_lines, shown
from solver.readers.webster import headwords, is_webster
from solver.words import normalize

_ENTRY = re.compile(
    r"""
    (?P<before> "?\d[\d.,]*+"? [\s,;|]*+ (?<=[\s,;|]) )?  # rank or count
    (?: ["“„«](?P<double>[^"“”»]*+)["“”»] | '(?P<single>[^']*+)' | (?P<bare>[^\s,;|:]++) )
    (?P<after> [\s,;|:]++ "?[-+.]?\d (?:[-+\d.%"'eE]|[^\S\t])*+ (?:[\t,;|].*)? )?  # count, more
    """,
    re.VERBOSE,
)


def read_words(path: FilePath, report: Callable[[str], object]) -> Iterator[str]:
    """The file's ladder words, normalized. `report` is told what was left out."""
    text = read_text(path)
    entries = map(normalize, headwords(text)) if is_webster(text) else _listed(text, path, report)
    found = False
    left_out: dict[str, None] = {}
    for entry in entries:
        if entry.isalpha():
            found = True
            yield entry
        elif entry:
            left_out[entry] = None
    if not found:
        raise UnusableFile(f"{path} holds no words. Put one word, all letters, on each line.")
    if left_out:
        count = "1 entry that is" if len(left_out) == 1 else f"{len(left_out)} entries that are"
        examples = ", ".join(map(shown, islice(left_out, 3)))
        report(f"{path}: left out {count} not all letters, such as {examples}.")


def _listed(text: str, path: FilePath, report: Callable[[str], object]) -> Iterator[str]:
    match list(islice(content_lines(text), 2)):
        case [(number, first), (_, second)] if _is_title(first, second):
            report(f"{path}, line {number}: skipped the title {shown(first)}.")
            text = text.split("\n", number)[-1]
    # Normalized whole, and a plain word passed straight on: this loop is most of the loading time.
    for match in re.finditer(".+", normalize(text)):
        line = match[0]
        yield line if line.isalpha() else _word_in(content(line))


def _word_in(line: str) -> str:
    """The line without the quotes around its word or the number after it."""
    entry = _ENTRY.fullmatch(line)
    return (entry["double"] or entry["single"] or entry["bare"] or "").strip() if entry else line


def _is_title(first: str, second: str) -> bool:
    entry = _ENTRY.fullmatch(first)
    # "Words 2024" is a title unless the next line has a number too.
    return entry is None or bool(
        (entry["before"] or entry["after"]) and not re.search(r"\d", second)
    )
