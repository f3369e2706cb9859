"""A Hunspell dictionary: the stems in its `.dic`, as the `.aff` beside it describes them."""

import re
from collections.abc import Iterator
from pathlib import Path

from solver.files import FilePath, encoding_called, read_bytes

_COUNT = re.compile(r"(?:\s*+#.*+)*+\s*+\d++[ \t]*+(?:#.*)?\n")  # the number of stems
_FLAGGED = re.compile(r"^[^\W\d]++/", re.MULTILINE)
_ENTRY = re.compile(r"^ *+([^\s/#](?:(?! \w\w:| #)[^\t\n/])*+)(?:/(\S++))?", re.MULTILINE)
_NOT_ALONE = ("NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")


def affixes_beside(path: FilePath) -> bytes | None:
    for file in (Path(path), Path(path).resolve()):
        name, renamed = re.subn(r"(?i)\.dic(\.gz)?$", ".aff", file.name)
        if renamed and file.with_name(name).is_file():
            return read_bytes(file.with_name(name))
    return None


def declared_encoding(affixes: bytes) -> str:
    named = re.search(rb"(?m)^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([!-~]+)", affixes)
    return named[1].decode().removesuffix("-2533") if named else "ISO8859-1"  # as in TIS620-2533


def is_hunspell(text: str) -> bool:
    """Whether some words have flags under a count, or most of them without one."""
    flagged = len(_FLAGGED.findall(text)) if "/" in text else 0
    return flagged > (0 if _COUNT.match(text) else text.count("\n") / 2)


class Rules:
    """What an `.aff` file says."""

    def __init__(self, affix_file: bytes) -> None:
        self.encoding = encoding_called(declared_encoding(affix_file)).name
        # Flags are bytes, and need not be valid in the file's encoding.
        self.text = affix_file.decode(self.encoding, "surrogateescape")
        kind = "".join(self.setting("FLAG"))
        self._one_flag = re.compile({"long": "..", "num": r"\d+"}.get(kind, "."))
        self._aliases = {str(n): flags for n, flags in enumerate(self.setting("AF")) if n}

    def setting(self, *names: str) -> list[str]:
        return re.findall(rf"(?m)^(?:{'|'.join(names)})[ \t]+(\S+)", self.text)

    def flags(self, written: str) -> set[str]:
        return set(self._one_flag.findall(self._aliases.get(written, written)))

    def entries(self, dic_text: str) -> Iterator[tuple[str, set[str]]]:
        count = _COUNT.match(dic_text)
        for stem, written in _ENTRY.findall(dic_text, count.end() if count else 0):
            yield stem, self.flags(written)


def stems(text: str, affix_file: bytes) -> Iterator[str]:
    """Those that are words by themselves, spelt as Hunspell would print them."""
    rules = Rules(affix_file)
    forbidding, not_alone = set(rules.setting("FORBIDDENWORD")), set(rules.setting(*_NOT_ALONE))
    conversions = re.findall(r"(?m)^OCONV[ \t]+(\S+)[ \t]+([^\s#]+)", rules.text)
    allowed, forbidden = [], set()
    for stem, flags in rules.entries(text):
        for stored, printed in conversions:
            stem = stem.replace(stored, printed)
        if not forbidding.isdisjoint(flags):
            forbidden.add(stem)
        elif not_alone.isdisjoint(flags):
            allowed.append(stem)
    return (stem for stem in allowed if stem not in forbidden)
