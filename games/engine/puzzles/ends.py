"""The words on which a picked puzzle may start or end. The two lists are model-labelled."""

import re
from importlib.resources import files


def _listed(name: str) -> frozenset[str]:
    return frozenset((files("games.engine.puzzles") / name).read_text("ascii").split())


JARRING = _listed("jarring.txt")
"""Words that are not rude, but would jar in a classroom."""

_UNFIT = JARRING | _listed("function_words.txt")
# By ending alone: passing over BUS and SEED costs little, and no plural slips through.
_INFLECTED = re.compile(r"(s|..ed|..ing)$")


def is_fit_end(word: str) -> bool:
    return word not in _UNFIT and not _INFLECTED.search(word)
