"""Reading a file of words: telling its kind, and accounting for what is left out."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import dropwhile, filterfalse

from solver.alphabet import Alphabet
from solver.files import (
    FilePath,
    Report,
    UnclearFile,
    UnusableFile,
    decode,
    naming,
    read_bytes,
    shown,
)
from solver.readers import hunspell
from solver.readers.json_rows import is_json, parse
from solver.readers.json_words import json_entries
from solver.readers.lines import uncommented
from solver.readers.tables import ROWS_SAMPLED, Row, find_header, text_rows, workbook_rows
from solver.readers.webster import headwords, is_webster
from solver.readers.word_tables import column_names, table_entries
from solver.words import Tier

_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_MOST_MARKED = 0.2  # of a list's entries. Fewer are strays, and are left out.
_COMMENT = r"(?://|#).*+"
# The closing bracket is optional here, so that a list without one is not searched again.
_SCRIPT_LIST = re.compile(rf"(?m)(?:^|[=(]|default) *+\[((?:[\s,]|{_QUOTED}|{_COMMENT})*+)(\])?")
_BRACKETED = re.compile(r"\s*+\[([^][]*+)\]\s*+")  # as Java prints a list: [cat, dog]
_GRAPHBASE_MARK = re.compile(r"(?m)^[^\W\d]++[*+]")  # stone*12,3
_ROW_OF_WORDS = re.compile(r"[^\W\d]++(?:,?\s++[^\W\d]++){2,}+")


def read_words(
    path: FilePath, report: Report, encoding: str | None = None, column: str | None = None
) -> tuple[dict[str, Tier], Alphabet]:
    """The file's words, folded and everyday, and how they were folded. Raises UnusableFile."""
    data, column = read_bytes(path), column or ""
    with naming(path, report) as report:
        if (affixes := hunspell.affixes_beside(path)) is not None:
            text = decode(data, encoding or hunspell.declared_encoding(affixes))
            report("Read Hunspell's stems. Their inflections are not made.")
            entries: Iterable[str] = hunspell.stems(text, affixes)
        elif book := workbook_rows(data, column_names(column), report):
            entries = table_entries(book[0], column, report)
        else:
            entries = text_entries(decode(data, encoding), column, report)
        alphabet = Alphabet.of(entries := list(entries))
        return _words(map(alphabet.fold, entries), report), alphabet


def text_entries(text: str, column: str, report: Report) -> Iterable[str]:
    """Some may be no words. Raises UnusableFile."""
    if quoted := _script_entries(text):
        return quoted
    if is_json(text):
        values = parse(text)
        return json_entries(values[0] if len(values) == 1 else values, column, report)
    if is_webster(text):
        return headwords(text)
    if hunspell.is_hunspell(text):
        report(
            "Read Hunspell's stems. Their inflections are not made. "
            "Put the .aff file beside the .dic, so that stems which are no words are left out."
        )
        return hunspell.stems(text, b"")
    marks = len(_GRAPHBASE_MARK.findall(text)) if "*" in text else 0
    if marks > (0 if text.lstrip().startswith("*") else text.count("\n") / 2):
        return re.findall(r"(?m)^[^\s*+#]++", text)
    text = uncommented(bracketed[1] if (bracketed := _BRACKETED.fullmatch(text)) else text)
    names, first = column_names(column), Row(1, text[:100].split()[:1])
    # A plain list is the usual file and the longest, and is read several times as fast this way.
    if text.replace("\n", "").isalpha() and not column and not find_header([first], names):
        words = text.split()
        if words[0].istitle() and "".join(words[1:ROWS_SAMPLED]).islower():
            report(f"Took {shown(words[0])} for a word. If it is a title, end it with a colon.")
        return words
    return table_entries(text_rows(text, names), column, report)


def _script_entries(text: str) -> list[str]:
    """Those of `const WORDS = ['cat', 'dog',];`. None unless such lists are most of the text."""
    if "[" not in text or (is_json(text) and not re.search(r",\s*+(\]|//)", text)):
        return []
    lists = [found[1] for found in _SCRIPT_LIST.finditer(text) if found[2]]
    if 2 * sum(map(len, lists)) < len(text):
        return []
    return [item[1:-1] for item in re.findall(rf"({_QUOTED})|{_COMMENT}", "\n".join(lists)) if item]


def _words(entries: Iterable[str], report: Report) -> dict[str, Tier]:
    words = dict.fromkeys(filter(None, entries), Tier.EVERYDAY)
    left_out = list(filterfalse(str.isalpha, words))
    _check_script(left_out, len(words))
    below_preface = dropwhile(lambda entry: not entry.isalpha(), words) if left_out else ()
    rows = list(filter(_ROW_OF_WORDS.fullmatch, filterfalse(str.isalpha, below_preface)))
    for entry in left_out:
        del words[entry]
    examples = ", ".join(map(shown, left_out[:3]))
    # A system's list may have a possessive for every noun, which is no sign of a misreading.
    if sum(not entry.endswith(("'s", "’s")) for entry in left_out) > len(words):
        raise UnusableFile(
            f"The file holds too few words: {len(left_out):,} of its "
            f"{len(words) + len(left_out):,} entries are not all letters, such as {examples}. "
            "Put one word on each line, or head the column of words with “word”."
        )
    if len(rows) > 1 and len({word for row in rows for word in row.split()}) > len(words):
        cause = f"Most lines have one word, but most words are on lines like {shown(rows[0])}."
        raise UnclearFile(cause, "column")
    if not words:
        raise UnusableFile("The file holds no words.")
    if left_out:
        count = "1 entry that is" if len(left_out) == 1 else f"{len(left_out):,} entries that are"
        report(f"Left out {count} not all letters, such as {examples}.")
    return words


def _check_script(left_out: list[str], entries: int) -> None:
    """Without its marked words a list in Hindi or Thai would be a few scraps, and no language."""
    marked = [entry for entry in left_out if not entry.isascii() and _is_marked_word(entry)]
    if len(marked) > entries * _MOST_MARKED:
        raise UnusableFile(
            f"The file's script cannot be used: words such as {shown(marked[0])} are written "
            "with combining marks, as in Hindi or Thai, and a ladder needs one character for "
            "each letter."
        )


def _is_marked_word(entry: str) -> bool:
    return {unicodedata.category(character)[0] for character in entry} == {"L", "M"}
