"""Reading a dictionary file: telling its kind, and accounting for what is left out."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import dropwhile, filterfalse

from solver.files import FilePath, UnusableFile, read_text
from solver.readers.code_lists import quoted_entries
from solver.readers.json_tables import is_json, parse
from solver.readers.json_words import find_words
from solver.readers.lines import shown
from solver.readers.marked_lists import GRAPHBASE, HUNSPELL
from solver.readers.webster import headwords, is_webster
from solver.readers.word_lines import ADVICE, listed_entries
from solver.words import Tier, normalize

_JSON_ADVICE = "In JSON, give a list of words, or of objects with a field called “word”."
_CAUSES = {
    " ": "spaces, so it may be prose, phrases or a table whose columns cannot be told apart",
    "0": "digits, so it may be a file of numbers or codes",
    "<": "tags, so it may be a web page or XML",
}
_ENTRIES_SAMPLED = 1000
_ROW_OF_WORDS = re.compile(r"[^\W\d]++(?:,?\s++[^\W\d]++){2,}+")
_BRACKETED = re.compile(r"\s*+\[([^][]*+)\]\s*+")  # as Java prints a list: [cat, dog]


def read_words(path: FilePath, report: Callable[[str], object]) -> dict[str, Tier]:
    """The file's words, normalized and everyday. `report` is told what was assumed or left out."""
    text = read_text(path)
    words = dict.fromkeys(filter(None, _entries(text, str(path), report)), Tier.EVERYDAY)
    left_out = list(filterfalse(str.isalpha, words))
    rows = _rows_of_words(words) if len(left_out) > 1 else []
    for entry in left_out:
        del words[entry]
    examples = ", ".join(map(shown, left_out[:3]))
    # A system's list may have a possessive for every noun, which is no sign of a misreading.
    unexpected = [entry for entry in left_out if not entry.endswith(("'s", "’s"))]
    advice = _JSON_ADVICE if is_json(text) else ADVICE
    if len(unexpected) > len(words):
        raise UnusableFile(
            f"{path} holds {'too few' if words else 'no'} words: {len(left_out):,} of its "
            f"{len(words) + len(left_out):,} entries are not all letters, such as {examples}. "
            f"They hold {_likely_cause(unexpected)}. {advice}"
        )
    if len(rows) > 1 and len({word for row in rows for word in row.split()}) > len(words):
        raise UnusableFile(
            f"{path} has one word on most lines, but most of its words on lines like "
            f"{shown(rows[0])}, which may be phrases. {advice}"
        )
    if not words:
        raise UnusableFile(f"{path} holds no words. {advice}")
    if left_out:
        count = "1 entry that is" if len(left_out) == 1 else f"{len(left_out)} entries that are"
        report(f"{path}: left out {count} not all letters, such as {examples}.")
    return words


def _rows_of_words(entries: Iterable[str]) -> list[str]:
    """Those of three words or more, other than a preface."""
    below_preface = dropwhile(lambda entry: not entry.isalpha(), entries)
    return list(filter(_ROW_OF_WORDS.fullmatch, below_preface))


def _entries(text: str, name: str, report: Callable[[str], object]) -> Iterable[str]:
    if is_json(text):
        return map(normalize, _json_entries(text, name, report))
    if quoted := quoted_entries(text):
        return map(normalize, quoted)
    if is_webster(text):
        return map(normalize, headwords(text))
    for kind in (HUNSPELL, GRAPHBASE):
        if kind.fits(text):
            if kind.note:
                report(f"{name}: {kind.note}")
            return map(normalize, kind.entries(text))
    bracketed = _BRACKETED.fullmatch(text)
    return listed_entries(bracketed[1] if bracketed else text, name, report)


def _json_entries(text: str, name: str, report: Callable[[str], object]) -> list[str]:
    try:
        found = find_words(parse(text, name))
    except UnusableFile:
        if quoted := quoted_entries(text):  # a last comma, perhaps, which scripts allow
            return quoted
        raise
    if found.choice:
        report(f"{name}: read {found.choice}.")
    return found.entries


def _likely_cause(entries: list[str]) -> str:
    """Named from the character, other than a letter, that most of them hold."""
    counts: Counter[str] = Counter()
    for entry in entries[:_ENTRIES_SAMPLED]:
        others = filterfalse(str.isalpha, dict.fromkeys(entry))
        counts.update(dict.fromkeys(("0" if other.isdigit() else other for other in others), 1))
    [(commonest, _)] = counts.most_common(1)
    return _CAUSES.get(commonest, f"{shown(commonest)}, which may be a mark or a separator")
