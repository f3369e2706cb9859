"""The shipped languages. Each is a folder of data, whose files are read when first needed."""

import csv
import re
import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from solver.alphabet import Alphabet

FOLDER = Path(__file__).resolve().parent
ENGLISH = "en"


@dataclass(frozen=True)
class Language:
    """docs/languages.md describes the folder. A file that it lacks counts as empty."""

    folder: Path | None = None
    """None for a list in a language that is not known."""
    _searched: dict[str, str] = field(default_factory=dict, compare=False, repr=False)

    def __reduce__(self) -> tuple[type["Language"], tuple[Path | None]]:
        return Language, (self.folder,)

    @property
    def code(self) -> str:
        return self.folder.name if self.folder else ""

    @cached_property
    def about(self) -> dict[str, Any]:
        return tomllib.loads(self.text("language.toml"))

    @property
    def name(self) -> str:
        """In the language itself."""
        return str(self.about.get("name", ""))

    @property
    def locale(self) -> str:
        return str(self.about.get("locale", self.code))

    @property
    def keyboard(self) -> list[str]:
        return list(self.about.get("keyboard", ()))

    @property
    def example(self) -> list[str]:
        """The ladder that shows a newcomer how to play."""
        return list(self.about.get("example", ()))

    def terms(self, key: str) -> list[str]:
        """Words of a kind that the site has to recognise when people type them."""
        return list(self.about.get("terms", {}).get(key, ()))

    @cached_property
    def alphabet(self) -> Alphabet:
        return Alphabet(**self.about.get("alphabet", {}))

    @cached_property
    def clues(self) -> dict[str, str]:
        return dict(line.split("\t") for line in self.text("clues.tsv").splitlines())

    @cached_property
    def jarring(self) -> frozenset[str]:
        """Words that are not rude, but would jar in a classroom."""
        return self.listed("jarring.txt")

    @cached_property
    def offensive(self) -> frozenset[str]:
        return self.listed("edits/slurs.txt", "edits/rude.txt")

    def is_fit_end(self, word: str) -> bool:
        """Whether a picked puzzle may start or end on it."""
        return word not in self._unfit_ends and not self._inflected.search(word)

    def is_everyday(self, word: str) -> bool:
        """Without reading the whole list in."""
        return f"\n{word}\n" in f"\n{self.text('everyday.txt')}"

    def spellings(self, word: str) -> list[str]:
        """How a word is truly written, the commonest way first."""
        found = self.look_up("spellings.tsv", word) or self.look_up("short_spellings.tsv", word)
        return (found or word).split()

    def text(self, name: str) -> str:
        path = self.folder and self.folder / name
        return path.read_text("utf-8") if path and path.is_file() else ""

    def listed(self, *names: str) -> frozenset[str]:
        entries = re.sub("#.*", "", "\n".join(map(self.text, names))).split()
        return frozenset(map(self.alphabet.fold, entries))

    def rows(self, name: str) -> list[dict[str, str]]:
        return list(csv.DictReader(self.text(name).splitlines()))

    def look_up(self, name: str, word: str) -> str | None:
        """A long table is searched as one string, which takes far less memory than a dict."""
        if name not in self._searched:
            self._searched[name] = f"\n{self.text(name)}"
        found = re.search(f"\n{re.escape(word)}[\t ](.*)", self._searched[name])
        return found[1] if found and word.isalpha() else None

    @cached_property
    def _unfit_ends(self) -> frozenset[str]:
        return self.jarring | self.listed("unfit_ends.txt", "inflections.txt")

    @cached_property
    def _inflected(self) -> re.Pattern[str]:
        return re.compile(self.about.get("inflected", "(?!)"))


UNKNOWN = Language()


@cache
def shipped_languages() -> dict[str, Language]:
    """By code, English first."""
    found = (Language(path.parent) for path in FOLDER.glob("*/language.toml"))
    in_order = sorted(found, key=lambda each: (each.about.get("order", float("inf")), each.code))
    return {each.code: each for each in in_order}


def language_called(code: str) -> Language:
    if code not in (known := shipped_languages()):
        raise ValueError(f"There is no language {code!r}. Choose one of {', '.join(known)}.")
    return known[code]
