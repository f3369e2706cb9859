"""Build the shipped word lists from their packaged sources, wordfreq and the project's own edits.

Run ``python -m solver.wordlist.build``; docs/words.md explains the tiers.
"""

import argparse
import re
import sys
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from wordfreq import zipf_frequency

from solver.languages import ENGLISH, FOLDER, Language
from solver.wordlist.generated import write_or_check
from solver.wordlist.sources import LENGTHS, READERS, Entry

SCOWL_COPYRIGHT = Path("/usr/share/doc/scowl/copyright")

# The least Zipf frequency of each band. Only the band ships: wordfreq's author asks that its
# figures be not published as a table.
BAND_FLOORS = (3.0, 3.7, 4.4, 5.1)
EVERYDAY_FLOOR = 2.5
_FAR_RARER = 1.5
COMMON_HEADING = """\
# Word Ladder's common words, each with its band of familiarity: the higher, the better known.
# Selected with the help of wordfreq, by Robyn Speer, and shared under CC BY-SA 4.0.
# Keep WORDFREQ-NOTICE.txt with this file.
"""

TIERS = ("everyday", "rare", "rude")
# The tier that each file under edits/ gives its words; None removes them.
EDITS = {"everyday": "everyday", "rare": "rare", "rude": "rude", "slurs": None, "junk": None}


class BuildError(Exception):
    """The list cannot be built; the message says what to mend."""


def read_edits(path: Path) -> Iterator[tuple[str, str]]:
    """Yield each entry of an edit list, with its place as ``file:line``."""
    text = path.read_text("utf-8", "replace") if path.exists() else ""
    for number, line in enumerate(text.split("\n"), 1):
        for word in line.partition("#")[0].split():
            yield word, f"{path}:{number}"


class WordList:
    """A language's words, folded, as its source and then its edits have them."""

    def __init__(self, folder: Path, source: Path | None = None) -> None:
        self._language, self._edits = Language(folder), folder / "edits"
        letters = "".join(self._language.keyboard)
        self._is_word = re.compile(f"[{letters}]{{{LENGTHS[0]},{LENGTHS[-1]}}}").fullmatch
        self._spellings: defaultdict[str, set[str]] = defaultdict(set)
        self._headwords = set(self._language.listed("edits/headwords.txt"))
        self._supplied = self._read_source(source)
        self._tiers = self._edited()
        self._bands = self._common()

    def files(self) -> dict[str, str]:
        """The contents of every generated file, by name."""
        words = sorted(self._tiers)
        files = {
            f"{tier}.txt": _lines(w for w in words if self._tiers[w] == tier) for tier in TIERS
        }
        common = sorted(self._bands.items())
        files["common.txt"] = COMMON_HEADING + _lines(f"{word} {band}" for word, band in common)
        accented = (word for word in words if self._spellings[word] != {word})
        spelt = {word: " ".join(self._by_frequency(word)) for word in accented}
        everyday = (word for word in words if self._tiers[word] == "everyday")
        optional = {
            "spellings.tsv": _lines(f"{w}\t{text}" for w, text in spelt.items() if text != w),
            "inflections.txt": _lines(word for word in everyday if word not in self._headwords),
        }
        return files | {name: text for name, text in optional.items() if text}

    def _read_source(self, path: Path | None) -> dict[str, str]:
        source = self._language.about["source"]
        path = path or self._edits.parent / source["path"]
        entries = READERS[source["kind"]](path) if path.exists() else ()
        if floor := source.get("least_frequency"):
            zipf = cache(partial(zipf_frequency, lang=self._language.code))
            entries = (e for e in entries if zipf(e.stem or "") >= floor or zipf(e.spelling))
        stated: dict[str, str] = {}
        for entry in entries:
            if (word := self._note(entry)) and entry.tier and stated.get(word) != "everyday":
                stated[word] = entry.tier
        if not self._spellings:
            advice = f" Install them: apt-get install {source['package']}" * ("package" in source)
            raise BuildError(f"{path}: no words here.{advice}")
        return {word: stated.get(word) or self._tier_by_frequency(word) for word in self._spellings}

    def _note(self, entry: Entry) -> str | None:
        """The entry's word, if it can be one."""
        if not self._is_word(word := self._language.alphabet.fold(entry.spelling)):
            return None
        self._spellings[word].add(entry.spelling)
        if not entry.stem:
            self._headwords.add(word)
        return word

    def _edited(self) -> dict[str, str]:
        """The tiers after the edits. Reports every faulty edit."""
        tiers = dict(self._supplied)
        seen: dict[str, str] = {}
        problems = []
        for name, tier in EDITS.items():
            for typed, place in read_edits(self._edits / f"{name}.txt"):
                word = self._language.alphabet.fold(typed)
                if not self._is_word(word):
                    problems.append(f"{place}: {typed!r} is not 3 to 8 letters of the keyboard")
                elif word in seen:
                    problems.append(f"{place}: {typed!r} is already listed at {seen[word]}")
                # A slur is listed for the sake of players' names, whatever the source has.
                elif self._supplied.get(word) == tier and name != "slurs":
                    reason = f"it is already {tier}" if tier else "the source does not supply it"
                    problems.append(f"{place}: {typed!r} changes nothing: {reason}")
                elif tier:
                    tiers[word] = tier
                    if word not in self._supplied:
                        self._note(Entry(typed))
                else:
                    tiers.pop(word, None)
                seen.setdefault(word, place)
        _report(problems)
        return tiers

    def _common(self) -> dict[str, int]:
        """Each common word's band of familiarity. Reports every faulty edit."""
        everyday = {word for word, tier in self._tiers.items() if tier == "everyday"}
        bands = {word: bisect_right(BAND_FLOORS, self._frequency(word)) for word in everyday}
        common = {word: band for word, band in bands.items() if band}
        fold, problems = self._language.alphabet.fold, []
        for typed, place in read_edits(self._edits / "common.txt"):
            if fold(typed) in common or fold(typed) not in everyday:
                problems.append(f"{place}: {typed!r} is common already, or is not an everyday word")
            common[fold(typed)] = 1
        for typed, place in read_edits(self._edits / "uncommon.txt"):
            if common.pop(fold(typed), None) is None:
                problems.append(f"{place}: {typed!r} changes nothing: it is not common")
        _report(problems)
        return common

    def _tier_by_frequency(self, word: str) -> str:
        return "everyday" if self._frequency(word) >= EVERYDAY_FLOOR else "rare"

    def _frequency(self, word: str) -> float:
        return max(zipf_frequency(each, self._language.code) for each in self._spellings[word])

    def _by_frequency(self, word: str) -> list[str]:
        """Those that are far rarer than the commonest are left out."""
        zipf = {each: zipf_frequency(each, self._language.code) for each in self._spellings[word]}
        usual = (each for each in sorted(zipf) if zipf[each] >= max(zipf.values()) - _FAR_RARER)
        return sorted(usual, key=lambda spelling: -zipf[spelling])


def _lines(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _report(problems: list[str]) -> None:
    if problems:
        raise BuildError("\n".join(problems))


def render(folder: Path, scowl: Path | None, notice: Path) -> dict[str, bytes]:
    is_english = folder.name == ENGLISH
    words = WordList(folder, scowl if is_english else None)
    files = {name: text.encode() for name, text in words.files().items()}
    if is_english and not notice.is_file():
        raise BuildError(f"{notice}: SCOWL's copyright file is missing. Name it with --copyright.")
    return files | {"SCOWL-COPYRIGHT.txt": notice.read_bytes()} if is_english else files


def main(argv: Sequence[str] | None = None, home: Path = FOLDER) -> int:
    """Build or check the lists in ``home``. Return 0, 1 if one is stale, or 2 on an error."""
    codes = sorted(path.parent.name for path in home.glob("*/language.toml"))
    parser = argparse.ArgumentParser(
        prog="python -m solver.wordlist.build",
        description="Build the shipped word lists from their sources, wordfreq and their edits/.",
    )
    parser.add_argument("--language", choices=codes, help="build this one alone")
    parser.add_argument("--scowl", type=Path, metavar="DIR", help="SCOWL's word lists")
    parser.add_argument(
        "--copyright",
        type=Path,
        default=SCOWL_COPYRIGHT,
        metavar="FILE",
        help="SCOWL's copyright file (default: %(default)s)",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file is out of date"
    )
    args = parser.parse_args(argv)
    for code in [args.language] if args.language else codes:
        try:
            files = render(home / code, args.scowl, args.copyright)
            command = f"{parser.prog} --language {code}"
            if not write_or_check(files, home / code, command, check=args.check):
                return 1
        except (BuildError, OSError) as error:
            print(error, file=sys.stderr)
            return 2
        counts = (f"{len(files[f'{tier}.txt'].split()):,} {tier}" for tier in TIERS)
        print(f"{code}: {', '.join(counts)}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
