"""Slurs and obscenities as whole words of a name, so Scunthorpe passes. Model-labelled."""

import re
from functools import cache
from itertools import accumulate
from unicodedata import normalize

from games.players.lookalikes import unaccented
from solver.languages import Language, shipped_languages

# No ordinary name holds one of these, even inside a word.
_ANYWHERE = re.compile(
    r"(?<!s)ni+gg+(er|a(?!rd))|fa+gg+ot|fuck|jigaboo|(rag|towel)head|wetback|(?<![cw])hitler"
)
_BEFORE = "big|huge|fat|tiny|my|your|dumb|holy|bull|horse|dog|eat|suck|lick|cum"
_OBSCENE = "arse|ass|bitch|cock|cunt|dick|penis|piss|pussy|shit|slut|tits|twat|wank|whore"
_AFTER = "bag|eater|face|head|hole|licker|lord|lover|stain|sucker"
_COMPOUND = re.compile(rf"({_BEFORE})+({_OBSCENE})({_AFTER})?s?|({_OBSCENE})({_AFTER})s?")
_DISGUISES = str.maketrans("013457!$@", "oieastisa")
_INNOCENT = re.compile(r"\b(([Dd]er? |Mc)Cock|[Dd]el Negro|(Blue|Great) Tit)\b")
_SAYINGS = re.compile(
    r"(?i)\b(cock.a.doodle|cock (robin|of the walk|and bull)|pussy.(cat|willow)|(blue|great) tit"
    r"|paint stripper|sperm whale|tit for tat|chink (of light|in))"
)
_INITIAL = re.compile(r"(?<=\w\w )[A-Z]\.$|^[A-Z]\.(?= [A-Z][a-z])")  # "Chin K.", "S. Paz"


def is_offensive(name: str, language: Language) -> bool:
    """In any language. `language` is that of whoever chose it."""
    plain = _INNOCENT.sub("", _unaccented(name))
    if _ANYWHERE.fullmatch("".join(filter(str.isalpha, plain.lower()))):  # even with an initial
        return True
    for spelling in _spellings(_INITIAL.sub("", plain)):
        words = re.findall(r"[^\W\d_]+", spelling)
        # Spaces hide nothing, but a run starts and ends with a word: "Miss Hit" holds none.
        runs = (run for first in range(len(words)) for run in accumulate(words[first:]))
        if any(map(_ANYWHERE.search, words)) or any(_is_listed(run, language) for run in runs):
            return True
    return False


def obscenity_in(text: str, language: Language) -> str | None:
    """For a title, whose words are taken one by one: "The pen is mightier" holds none.

    A common word may be what a title is about, though it is not what to call someone.
    """
    spellings = _spellings(_SAYINGS.sub("", _INNOCENT.sub("", _unaccented(text))))
    words = {word for spelling in spellings for word in re.findall(r"[^\W\d_]+", spelling)}
    found = (word for word in words if _ANYWHERE.search(word) or _is_listed(word, language))
    return min((word for word in found if word not in _common_insults(language)), default=None)


def _is_listed(word: str, language: Language) -> bool:
    """A word that is harmless in one's own language passes: BITE in English, NEGRO in Spanish."""
    if word in _listed():
        return word in _offensive_in(language) or not language.is_everyday(word)
    return bool(_COMPOUND.fullmatch(word) or _ANYWHERE.fullmatch(word))


def _unaccented(text: str) -> str:
    """Ñ stays, since CONO is only a cone."""
    return "ñ".join(map(unaccented, re.split("[ñÑ]", normalize("NFC", text)))).replace("ß", "ss")


def _spellings(name: str) -> set[str]:
    """As it is, in CamelCase parts, with digits for letters, and with looong letters cut short."""
    parts = re.findall(r"(?:[^\W_]|[!$@])+", name)
    plain = {name, " ".join(p if p.isdigit() else p.translate(_DISGUISES) for p in parts)}
    plain |= {re.sub("([A-Z][a-z]+)", r" \1 ", each) for each in plain}
    cuts = (r"\g<0>", r"\1", r"\1\1")
    return {re.sub(r"(.)\1\1+", cut, each.lower()) for each in plain for cut in cuts}


@cache
def _offensive_in(language: Language) -> frozenset[str]:
    return frozenset(map(_unaccented, language.offensive | language.listed("insults.txt")))


@cache
def _common_insults(language: Language) -> frozenset[str]:
    return _listed().intersection(map(_unaccented, language.listed("common.txt")))


@cache
def _listed() -> frozenset[str]:
    languages = shipped_languages().values()
    names = (_unaccented(name) for each in languages for name in each.listed("names.txt"))
    return frozenset[str]().union(*map(_offensive_in, languages)).difference(names)
