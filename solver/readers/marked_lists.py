"""Lists in which a mark follows the word: Hunspell's stems, and the Stanford GraphBase."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class MarkedList(NamedTuple):
    opening: re.Pattern[str]
    marks: str
    entry: re.Pattern[str]
    """A line up to its mark. It does not match a comment."""
    note: str = ""

    def fits(self, text: str) -> bool:
        """Whether some words are marked under its usual opening, or most of them without it."""
        if not any(mark in text for mark in self.marks):
            return False
        marked = re.finditer(rf"^[^\W\d]++[{self.marks}]", text, re.MULTILINE)
        return sum(1 for _ in marked) > (0 if self.opening.match(text) else text.count("\n") / 2)

    def entries(self, text: str) -> Iterator[str]:
        opening = self.opening.match(text)
        return (entry[0] for entry in self.entry.finditer(text, opening.end() if opening else 0))


HUNSPELL = MarkedList(
    opening=re.compile(r"(?:\s*+#.*+)*+\s*+\d++[ \t]*+(?:#.*)?\n"),  # the number of stems
    marks="/",
    entry=re.compile(r"^ *+[^\s/#](?:(?! \w\w:| #)[^\t\n/])*+", re.MULTILINE),  # chat/S po:nom
    note="read Hunspell's stems. The inflections that their flags stand for are not made.",
)
GRAPHBASE = MarkedList(
    opening=re.compile(r"\s*+\*.*"),
    marks="*+",
    entry=re.compile(r"^[^\s*+#]++", re.MULTILINE),  # stone*12,3
)
