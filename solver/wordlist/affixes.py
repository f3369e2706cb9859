"""The words that a Hunspell dictionary's affixes make. Its own `unmunch` misreads long flags."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solver.readers.hunspell import Rules

_AFFIX = re.compile(r"(?m)^(PFX|SFX)[ \t]+(\S+)[ \t]+(\S+)[ \t]+([^\s/]+)(?:/(\S+))?[ \t]*(\S*)")
_MOST_STRIPPED = 3  # no suffix shortens a stem by more


class Affix(NamedTuple):
    strip: str
    add: str
    flags: set[str]
    condition: re.Pattern[str]
    combines: bool


def inflected(path: Path, longest: int) -> Iterator[tuple[str, set[str]]]:
    """Each stem with its forms. Names have capitals and units keep their case: both are out."""
    rules = Rules(path.with_suffix(".aff").read_bytes())
    prefixes, suffixes = _affixes(rules)
    needs_affix, barred = (
        set(rules.setting("NEEDAFFIX")),
        rules.setting("KEEPCASE", "FORBIDDENWORD"),
    )

    def suffixed(stem: str, flags: set[str], depth: int) -> Iterator[str]:
        for key in ((flag, stem[cut:]) for flag in flags for cut in range(len(stem) + 1)):
            for suffix in suffixes.get(key, ()):
                form = stem.removesuffix(suffix.strip) + suffix.add
                if len(form) <= longest and suffix.condition.search(stem):
                    yield from [form] * needs_affix.isdisjoint(suffix.flags)
                    yield from suffixed(form, suffix.flags, depth - 1) if depth > 1 else ()

    for stem, flags in rules.entries(path.read_text(rules.encoding)):
        is_plain = stem.isalpha() and stem.islower() and flags.isdisjoint(barred)
        if is_plain and len(stem) <= longest + _MOST_STRIPPED:
            forms = {*suffixed(stem, flags, 2), *[stem] * needs_affix.isdisjoint(flags)}
            forms |= {
                prefix.add + form.removeprefix(prefix.strip)
                for flag in flags
                for prefix in prefixes.get(flag, ())
                if prefix.condition.match(stem)
                for form in (forms if prefix.combines else {stem})
            }
            yield stem, forms


def _affixes(rules: Rules) -> tuple[dict[str, list[Affix]], dict[tuple[str, str], list[Affix]]]:
    """Prefixes by flag, and suffixes by flag and by what they strip."""
    prefixes: defaultdict[str, list[Affix]] = defaultdict(list)
    suffixes: defaultdict[tuple[str, str], list[Affix]] = defaultdict(list)
    combines = {}
    for kind, flag, strip, add, flags, condition in _AFFIX.findall(rules.text):
        if (kind, flag) not in combines:  # the first line of a group is its heading
            combines[kind, flag] = strip == "Y"
        elif add.isalpha() or (add == "0" and kind == "SFX"):
            pattern = re.compile(condition.replace("-", r"\-") + "$" * (kind == "SFX"))
            texts = strip.replace("0", ""), add.replace("0", "")
            affix = Affix(*texts, rules.flags(flags), pattern, combines[kind, flag])
            (prefixes[flag] if kind == "PFX" else suffixes[flag, affix.strip]).append(affix)
    return prefixes, suffixes
