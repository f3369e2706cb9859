"""Finding slurs as whole words of a name, so Scunthorpe passes. The lists are model-labelled."""

import re
from functools import cache
from importlib.resources import files

from games.players.lookalikes import unaccented

# Kept out of the word list, but people are called these, or call themselves so.
_NAMES = "abo boche bosche cooly jew jews kanaka les lez mong mongol mongols munt zambo"
# Playable as words, but not as what to call someone.
_INSULTS = (
    "chink chinks chinky cunt cunts fag fags gook gooks nazi nazis paedo paki pakis pedo rapist "
    "retard retarded retards shemale spastic trannie trannies tranny whore"
)
# No ordinary name holds one of these, even inside a word.
_ANYWHERE = re.compile(r"(?<!s)ni+gg+(er|a(?!rd))|fa+gg+ot|fuck|jigaboo|(rag|towel)head|wetback")
_DISGUISES = str.maketrans("013457!$@", "oieastisa")


def holds_slur(name: str) -> bool:
    bare = unaccented(name)
    words = _words(bare) | _words(bare.translate(_DISGUISES))
    return any(word in _slurs() or _ANYWHERE.search(word) for word in words)


def _words(name: str) -> set[str]:
    """Its words, the parts of those in CamelCase, and those s.p.e.l.t out."""
    words = re.findall(r"[^\W\d_]+", name)
    spelt_out = "".join(word if len(word) == 1 else " " for word in words).split()
    return {word.lower() for word in (*words, *spelt_out, *re.findall("[A-Z][a-z]+", name))}


@cache
def _slurs() -> frozenset[str]:
    listed = (files("solver.wordlist") / "edits" / "slurs.txt").read_text("utf-8")
    return frozenset(f"{re.sub('#.*', '', listed)} {_INSULTS}".split()) - set(_NAMES.split())
