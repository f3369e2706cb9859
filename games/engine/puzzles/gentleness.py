"""Puzzles that forgive a player who knows only common words, and goes by their look."""

from collections import Counter
from functools import lru_cache
from statistics import fmean

from games.engine.ladders import legal_moves, next_to
from games.engine.puzzles.difficulty import detours
from solver import Dictionary
from solver.words import letters_apart

ENDGAME_STEPS = 2
"""From here a step closer hands over the win, so lives are spent on purpose."""

_LEAST_LADDERS = 3
_LEAST_CHANCE = 1 / 2


def has_several_ladders(common: Dictionary, start: str, target: str, par: int) -> bool:
    return _ladder_counts(common, start, par)[target] >= _LEAST_LADDERS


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
def _ladder_counts(common: Dictionary, start: str, par: int) -> Counter[str]:
    """How many shortest ladders lead to each word that is `par` steps away."""
    graph = common.graph(len(start))
    layer = Counter(graph.ids_of([start]))
    seen = set(layer)
    for _ in range(par):
        before, layer = layer, Counter()
        for word, ways in before.items():
            for neighbour in set(graph.adjacent[word]) - seen:
                layer[neighbour] += ways
        seen.update(layer)
    return Counter({graph.words[word]: ways for word, ways in layer.items()})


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
