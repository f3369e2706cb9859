"""Puzzles that forgive a player who knows only common words, and goes by their look."""

from collections import defaultdict
from functools import lru_cache
from statistics import fmean

from games.engine.ladders import legal_moves, next_to
from games.engine.puzzles.difficulty import detours
from solver import Dictionary
from solver.dictionary import TOP_BAND
from solver.words import letters_apart

ENDGAME_STEPS = 2
"""From here a step closer hands over the win, so lives are spent on purpose."""

_LEAST_LADDERS = 3
_LEAST_CHANCE = 1 / 2


def has_several_ladders(common: Dictionary, start: str, target: str, par: int) -> bool:
    return ladder_counts(common, start, par).get(target, 0) >= _LEAST_LADDERS


def can_be_climbed_by_eye(common: Dictionary, start: str, target: str, par: int) -> bool:
    """It has several ladders, and playing the word most like the target usually keeps to them."""
    return (
        detours(start, target, par, common.stretch)
        <= 1  # hardly any others pass, and this is quick
        and has_several_ladders(common, start, target, par)
        and _chance_by_eye([start], target, par, common) >= _LEAST_CHANCE
    )


def most_like(target: str, choices: list[str], stretch: bool = False) -> list[str]:
    unlike = [letters_apart(word, target, stretch=stretch) for word in choices]
    fewest = min(unlike, default=0)
    return [word for word, changes in zip(choices, unlike, strict=True) if changes == fewest]


@lru_cache(maxsize=1)  # a start's targets are tried one after another
def ladder_counts(
    common: Dictionary, start: str, par: int, weights: tuple[float, ...] = (1,) * (TOP_BAND + 1)
) -> dict[str, float]:
    """How many shortest ladders lead to each word that is `par` steps away.

    A ladder counts for the product of its words' `weights`, which go by band.
    """
    graph, weight_of = common.graph(len(start)), _weights_by_id(common, len(start), weights)
    layer: dict[int, float] = dict.fromkeys(graph.ids_of([start]), 1)
    seen = set(layer)
    for _ in range(par):
        reached: defaultdict[int, float] = defaultdict(float)
        for word, ways in layer.items():
            for neighbour in graph.adjacent[word]:
                if neighbour not in seen:
                    reached[neighbour] += ways * weight_of[neighbour]
        layer = reached
        seen.update(layer)
    return {graph.words[word]: ways for word, ways in layer.items()}


@lru_cache(maxsize=32)
def _weights_by_id(common: Dictionary, length: int, weights: tuple[float, ...]) -> list[float]:
    return [weights[common.band(word)] for word in common.graph(length).words]


def _chance_by_eye(ladder: list[str], target: str, steps_left: int, common: Dictionary) -> float:
    """Of reaching the endgame with no step wasted."""
    if letters_apart(ladder[-1], target, stretch=common.stretch) > steps_left:
        return 0
    moves = legal_moves(ladder, common)
    if steps_left <= ENDGAME_STEPS:
        return any(next_to(word, target) for word in moves)
    chances = [
        _chance_by_eye([*ladder, word], target, steps_left - 1, common)
        for word in most_like(target, moves, common.stretch)
    ]
    return fmean(chances or [0])
