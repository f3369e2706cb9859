"""Build meanings.tsv from WordNet, the clues and the meanings written for the project.

Run ``python -m solver.meanings.build``; docs/words.md explains the choices.
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

from solver import english
from solver.languages import ENGLISH, FOLDER
from solver.meanings.wordnet import Sense, WordNet, licence
from solver.wordlist.generated import write_or_check
from solver.words import Tier

HERE = Path(__file__).resolve().parent
WORDNET_DIR = Path("/usr/share/wordnet")

_LONGEST_SENSE = 120
_GAP = "___"
# WordNet marks some senses only in their definitions.
_CALLED_OFFENSIVE = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|vulgar|obscene|insulting|contemptuous)"
    r"( \w+){0,2} (terms?|names?|words?|slang|references?)\b|\((\w+ )?(offensive|vulgar|derogatory)"
    r"|ethnic slur|term of (abuse|disparagement)|used (disparagingly|derogatorily|pejoratively)"
    r"|considered (offensive|vulgar)|(street|slang|informal) (names?|terms?)"
)
_UNSUITABLE = re.compile(
    # Sex, and people described by their looks
    r"\b(sexual|sex\b|genital|prostitut|masturbat|erotic|copulat|ejaculat|(un)?castrat|testicle"
    r"|seminal|seduc|promiscu|concubin|contracept|gonorr|lewd|obscen|voluptu|caress|cohabit|nudity"
    r"|dissolute|debauch|nightclub|amorous (affair|advance)|(large|a) bosom|who necks"
    r"|sensuality"
    # Drugs and violence
    r"|marijuana|heroin\b|cocaine|narcotic|hallucinog|psychedel|amphetamine|stimulant drug|hemp pl"
    r"|very drunk|torturer|self-disembowel|strangu?l"
    # Wording that demeans
    r"|stupid|mildly insane|despicable|grossly malformed|effeminate|heathen|moslem)",
    re.IGNORECASE,
)
# Such a clause only says where a sense applies, as in "of persons; feeling cold".
_USAGE_NOTE = re.compile(r"(used|especially)\b.{0,30}|of (?!or |an? |the ).{0,25}")


def read_table(name: str) -> dict[str, str]:
    return dict(line.split("\t") for line in (HERE / name).read_text("ascii").splitlines())


class Meanings:
    def __init__(self, wordnet: WordNet) -> None:
        self._wordnet, self._words = wordnet, english()
        # A clue with a gap shows a word's use, but does not say what it means.
        self._written = {
            word: clue for word, clue in english().language.clues.items() if _GAP not in clue
        }
        self._replaced = read_table("written.tsv")
        # WordNet's further senses are often too hard or too adult, so none is taken from it.
        self._second = read_table("second_senses.tsv")

    def entry(self, word: str) -> str:
        """One or two senses, or "=" and the word's base. Empty if nothing is known."""
        if self._words.tier(word) is Tier.RUDE:
            return ""
        if word in self._replaced:
            return self._replaced[word]
        if base := self._base(word):
            return f"={base}"
        if word in self._written:
            first = self._written[word]
        elif senses := self._senses(word):
            first = _first_clause(senses[0].definition)
        else:
            return ""
        return f"{_sentence(first)} {self._second.get(word, '')}".rstrip()

    def _base(self, word: str) -> str | None:
        candidates = {
            (base, part): uses
            for base, part in self._wordnet.bases(word)
            if base in self._words and self._words.tier(base) <= self._words.tier(word)
            if (uses := self._uses(base, part)) is not None
        }
        if not candidates:
            return None
        base, part = max(candidates, key=lambda found: candidates[found])
        # SAW, ROSE and NEWS are words in their own right. COTS, MEN and BAKED are not.
        is_plain = part == "noun" or word.endswith(("s", "ed", "ing"))
        own = [s for s in self._senses(word) if is_plain or s.part in ("noun", "verb")]
        if own and (not is_plain or sum(s.uses for s in own) >= candidates[base, part]):
            return None
        further = self.entry(base) if len(base) < len(word) or not self._senses(word) else ""
        return further[1:] if further.startswith("=") else base

    def _uses(self, word: str, part: str) -> int | None:
        # OAFS needs no suitable sense of OAF from WordNet, since ours is shown.
        is_ours = word in self._written or word in self._replaced
        senses = self._wordnet.senses[word] if is_ours else self._senses(word)
        uses = [sense.uses for sense in senses if sense.part == part]
        return sum(uses) if uses else None

    def _senses(self, word: str) -> list[Sense]:
        """Those that may be shown, the commonest first."""
        senses = [sense for sense in self._wordnet.senses[word] if self._is_clean(sense)]
        return sorted(senses, key=lambda sense: -sense.uses)

    def _is_clean(self, sense: Sense) -> bool:
        used = filter(self._words.__contains__, re.findall("[a-z]+", sense.definition))
        is_rude = any(self._words.tier(word) is Tier.RUDE for word in used)
        is_marked = any(each.search(sense.definition) for each in (_CALLED_OFFENSIVE, _UNSUITABLE))
        return not (sense.is_offensive or is_rude or is_marked)


def _first_clause(definition: str) -> str:
    clauses = re.split(r";(?![^(]*\))", definition.replace("`", "'"))
    kept = clauses[:2] if _USAGE_NOTE.fullmatch(clauses[0]) else clauses[:1]
    return textwrap.shorten(";".join(kept), _LONGEST_SENSE, placeholder="...")


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text.rstrip('"').endswith(tuple(".!?")) else ".")


def render(folder: Path) -> dict[str, bytes]:
    meanings = Meanings(WordNet(folder))
    entries = ((word, meanings.entry(word)) for word in sorted(english()))
    return {
        "meanings.tsv": "".join(f"{word}\t{entry}\n" for word, entry in entries if entry).encode(),
        "WORDNET-LICENSE.txt": licence(folder).encode(),
    }


def main(argv: Sequence[str] | None = None, home: Path = FOLDER / ENGLISH) -> int:
    """Build or check the files in ``home``. Return 0, 1 if they are stale, or 2 on an error."""
    parser = argparse.ArgumentParser(prog="python -m solver.meanings.build", description=__doc__)
    parser.add_argument(
        "--wordnet",
        type=Path,
        default=WORDNET_DIR,
        metavar="DIR",
        help="WordNet 3.0's database files (default: %(default)s)",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if a file is out of date"
    )
    args = parser.parse_args(argv)
    try:
        files = render(args.wordnet)
    except FileNotFoundError as error:
        advice = "Install WordNet (apt-get install wordnet-base), or name it with --wordnet."
        print(f"{error.filename} is missing. {advice}", file=sys.stderr)
        return 2
    return 0 if write_or_check(files, home, parser.prog, check=args.check) else 1


if __name__ == "__main__":
    sys.exit(main())
