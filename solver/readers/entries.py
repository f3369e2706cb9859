"""Reading a dictionary file: a word on each line, a frequency list, or Webster."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.lines import content_lines, shown
from solver.readers.webster import headwords, is_webster
from solver.words import normalize

_ENTRY = re.compile(
    r"""
    (?: ["“„«]\s*+(?P<double>[^"“”»]*+)["“”»] | '(?P<single>[^']*+)' | (?P<bare>[^\s,;|:]++) )
    (?P<count> [\s,;|:]++ "?[-+.]?\d [-+\d\s.,;|%"'eE]*+ )?
    """,
    re.VERBOSE,
)


def read_words(path: FilePath, report: Callable[[str], object]) -> list[str]:
    """The file's ladder words, normalized. `report` is told what was left out."""
    text = read_text(path)
    entries = headwords(text) if is_webster(text) else _listed(text, path, report)
    words: list[str] = []
    left_out: dict[str, None] = {}
    for entry in map(normalize, entries):
        if entry.isalpha():
            words.append(entry)
        else:
            left_out[entry] = None
    if not words:
        raise UnusableFile(f"{path} holds no words. Put one word, all letters, on each line.")
    if left_out:
        count = "1 entry that is" if len(left_out) == 1 else f"{len(left_out)} entries that are"
        examples = ", ".join(map(shown, islice(left_out, 3)))
        report(f"{path}: left out {count} not all letters, such as {examples}.")
    return words


def _listed(text: str, path: FilePath, report: Callable[[str], object]) -> Iterator[str]:
    lines = content_lines(text)
    head = list(islice(lines, 2))
    if len(head) == 2 and _is_title(head[0].text, head[1].text):
        title = head.pop(0)
        report(f"{path}, line {title.number}: skipped the title {shown(title.text)}.")
    for _, line in chain(head, lines):
        entry = None if line.isalpha() else _ENTRY.fullmatch(line)
        yield (entry["double"] or entry["single"] or entry["bare"] or line) if entry else line


def _is_title(first: str, second: str) -> bool:
    entry = _ENTRY.fullmatch(first)
    # "Words 2024" is a title unless the next line has a number too.
    return entry is None or (bool(entry["count"]) and not re.search(r"\d", second))
