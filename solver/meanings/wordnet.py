"""Reading WordNet 3.0's database files, whose format its wndb(5) page describes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv"}
_ENDINGS = {
    "noun": "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
    "verb": "s> ies>y es> ed>e ed> ied>y ing>e ing>",
    "adj": "er>e er> est>e est> ier>y iest>y",
}
# The usage domains "obscenity", "ethnic slur" and "disparagement".
_OFFENSIVE_DOMAINS = {"obscenity", "ethnic_slur", "disparagement"}


class Sense(NamedTuple):
    part: str
    definition: str
    uses: int
    """How often it was met in the texts that WordNet's makers tagged."""
    is_offensive: bool


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: defaultdict[str, list[Sense]] = defaultdict(list)
        """Of each word in lower case, by part of speech and then commonest first."""
        self._irregular: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
        uses: Counter[tuple[str, str, int]] = Counter()
        for key, sense_number, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, kind = key.partition("%")
            uses[word, PARTS.get(kind[0], "adj"), int(sense_number)] += int(count)

        synsets = {
            part: {line[:8]: line for line in _lines(folder / f"data.{part}")}
            for part in PARTS.values()
        }
        for part in PARTS.values():
            for word, _, count, *rest in map(str.split, _lines(folder / f"index.{part}")):
                for number, offset in enumerate(rest[-int(count) :], start=1):
                    head, _, gloss = synsets[part][offset].partition(" | ")
                    if word in _lemmas(head):
                        domains = (synsets["noun"][at] for at in re.findall(r";u (\d+) n", head))
                        offends = any(_OFFENSIVE_DOMAINS & _lemmas(each) for each in domains)
                        definition = gloss.partition('"')[0].strip(" ;:,")
                        sense = Sense(part, definition, uses[word, part, number], offends)
                        self.senses[word].append(sense)
            for form, *bases in map(str.split, _lines(folder / f"{part}.exc")):
                self._irregular[form] += [(base, part) for base in bases]

    def bases(self, word: str) -> Iterator[tuple[str, str]]:
        """The words that `word` may be an inflection of, each with its part of speech."""
        yield from (found for found in self._irregular[word] if found[0] != word)
        for part, endings in _ENDINGS.items():
            # An exception list names a word as its own base to say that it is no inflection.
            if (word, part) not in self._irregular[word] and not word.endswith("ss"):
                for ending, _, instead in (each.partition(">") for each in endings.split()):
                    if word.endswith(ending):
                        yield word.removesuffix(ending) + instead, part


def licence(folder: Path) -> str:
    """It heads each data file, in numbered lines."""
    lines = (folder / "data.adv").read_text("ascii").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line.startswith(" "))


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("ascii").splitlines() if not line.startswith(" ")]


def _lemmas(synset: str) -> set[str]:
    _, _, _, count, *rest = synset.split()
    return {lemma.partition("(")[0] for lemma in rest[: 2 * int(count, 16) : 2]}
