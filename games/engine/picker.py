"""Picking fair puzzles."""

import re
from collections.abc import Collection, Iterator
from random import Random

from games.engine.phrases import letters
from games.engine.puzzles import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Code, Refusal
from solver import Dictionary
from solver.routes import distances_to
from solver.words import Tier

LENGTHS = range(3, 7)
DEFAULT_LENGTH = 4

# By ending alone: passing over BUS and SEED costs little, and no plural slips through.
_INFLECTED = re.compile(r"(s|..ed|..ing)$")
_MOST_STARTS_TRIED = 2000


def pars_for(length: int) -> range:
    return range(3, 7) if length == 3 else range(4, 8)


def pick_puzzle(words: Dictionary, length: int, random: Random) -> SolvedPuzzle:
    """A fair puzzle. Every par is as likely, since odd and even pars favour different seats."""
    pars = pars_for(length)
    for wanted in ([random.choice(pars)], pars):
        for start, target in fair_pairs(words, length, wanted, random):
            return solve_puzzle(start, target, words)
    raise Refusal(
        Code.NO_LADDER,
        f"This site's word list is too small to pick a puzzle of {letters(length)} from. "
        "Choose your own two words instead.",
    )


def fair_pairs(
    words: Dictionary, length: int, pars: Collection[int], random: Random
) -> Iterator[tuple[str, str]]:
    """Fair pairs with one of `pars` and no inflection at either end, start by random start."""
    graph = words.graph(length)
    ends = [
        word
        for word, tier, adjacent in zip(graph.words, graph.tiers, graph.adjacent, strict=True)
        if tier is Tier.EVERYDAY and adjacent and not _INFLECTED.search(word)
    ]
    for start in random.sample(ends, min(len(ends), _MOST_STARTS_TRIED)):
        everyday = distances_to(start, words, up_to=Tier.EVERYDAY, limit=max(pars))
        targets = [w for w, steps in everyday.items() if steps in pars and not _INFLECTED.search(w)]
        if targets:
            shortest = distances_to(start, words, limit=max(pars))
            random.shuffle(targets)
            yield from ((start, w) for w in targets if shortest[w] == everyday[w])
