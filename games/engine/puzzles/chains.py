"""Ladders that pass through a teacher's words, or that keep to one sound."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from solver import Dictionary
from solver.patterns import words_with
from solver.routes import distances_to
from solver.shortest import ShortestLadders
from solver.words import Tier

WORDS_IN_A_CHAIN = range(3, 13)
WORDS_IN_A_PATTERN = range(8, 11)
_MOST_BETWEEN = 3
_WORDS_PLACED_IN_ALL = 450  # over all the attempts at one list
_PATTERN_LADDERS = 4
_WALKS_A_LADDER = 200

Ladder = list[str]


class Chains(NamedTuple):
    ladders: list[Ladder]
    left_out: list[str]


@lru_cache(maxsize=8)
def joining_words(words: Dictionary) -> Dictionary:
    """Common words that suit a child and, in a language that has clues, have one."""
    jarring, clues = words.language.jarring, words.language.clues
    return words.common.only(lambda word: word not in jarring and (not clues or word in clues))


def chains_through(given: Sequence[str], stretch: bool, words: Dictionary) -> Chains:
    """The best of several greedy walks, by the fewest other words. `given` may be in no list."""
    joining = joining_words(words)
    graph = joining.edited(dict.fromkeys(given, Tier.EVERYDAY)).with_stretch(stretch)
    attempts = range(max(1, _WORDS_PLACED_IN_ALL // max(1, len(given))))
    found = (_attempt(given, graph, joining, Random(seed)) for seed in islice(attempts, 30))

    def cost(chains: Chains) -> tuple[int, int, int]:
        placed = [word for ladder in chains.ladders for word in ladder]
        size = len(placed) + sum(word not in given and words.band(word) == 1 for word in placed)
        # A less familiar word counts twice, and each ladder is one more sheet to print.
        return len(chains.left_out), size + 2 * len(chains.ladders), len(chains.ladders)

    return min(found, key=cost)


def ladders_with(pattern: str, stretch: bool, seed: int, words: Dictionary) -> Chains:
    """Random walks among the words that have the pattern, no two through the same word."""
    joining, random = joining_words(words), Random(seed)
    graph = Dictionary(word for word in words_with(pattern) if word in joining).with_stretch(
        stretch
    )
    ladders: list[Ladder] = []
    for _ in range(_PATTERN_LADDERS * _WALKS_A_LADDER):
        free = sorted(set(graph).difference(*ladders))
        if not free or len(ladders) == _PATTERN_LADDERS:
            break
        ladder, size = [random.choice(free)], random.choice(WORDS_IN_A_PATTERN)
        while len(ladder) < size:
            if not (
                onward := [w for w in graph.neighbours(ladder[-1]) if w in free and w not in ladder]
            ):
                break
            ladder.append(random.choices(onward, [joining.band(w) ** 2 for w in onward])[0])
        if len(ladder) in WORDS_IN_A_PATTERN:
            ladders.append(ladder)
    return Chains(ladders, [])


def ways_between(before: str, after: str, used: Collection[str], words: Dictionary) -> list[Ladder]:
    """Single words that fit between two, or beside one. Failing that, the shortest runs of them."""
    ends = [word for word in (before, after) if word]
    graph = joining_words(words).with_stretch().including(ends)
    near = set.intersection(*({*graph.neighbours(end)} for end in ends)) - {*used, *ends}
    if near or len(ends) == 1:
        return [[word] for word in sorted(near, key=lambda word: (graph.oddness(word), word))]
    shortest = ShortestLadders.between(before, after, graph, used={*used} - {after})
    if not shortest or not 2 < len(shortest.layers) <= _MOST_BETWEEN + 3:
        return []
    onward = shortest.plainest_onward()
    return sorted((onward[w][:-1] for w in shortest.layers[1]), key=lambda way: graph.oddness(*way))


def _attempt(
    given: Sequence[str], graph: Dictionary, joining: Dictionary, random: Random
) -> Chains:
    waiting, ladders, left_out = random.sample(given, len(given)), [], []
    while waiting:
        ladder = [waiting.pop()]
        # A word that is placed already can be passed through only if it could join others anyway.
        barred = {word for word in given if word not in waiting and word not in joining}
        for _ in ("one way", "the other"):
            while way := _to_nearest(ladder, waiting, barred, graph):
                ladder += way
                waiting.remove(way[-1])
            ladder.reverse()
        if padded := _padded(ladder, barred, graph):
            ladders.append(padded)
            waiting = [word for word in waiting if word not in padded]
        else:
            left_out += ladder
    left_out = [
        word for word in given if word in left_out and not any(word in each for each in ladders)
    ]
    return Chains(sorted(ladders, key=len, reverse=True), left_out)


def _to_nearest(ladder: Ladder, waiting: list[str], barred: set[str], graph: Dictionary) -> Ladder:
    top, used = ladder[-1], barred.union(ladder)
    room = min(_MOST_BETWEEN + 1, WORDS_IN_A_CHAIN[-1] - len(ladder))
    steps = distances_to(top, graph, used=used, limit=room)
    if not (near := [word for word in waiting if word in steps]):
        return []
    shortest = ShortestLadders.between(top, min(near, key=steps.__getitem__), graph, used=used)
    assert shortest
    return shortest.plainest()[1:]


def _padded(ladder: Ladder, barred: set[str], graph: Dictionary) -> Ladder | None:
    """One that is too short gets the commonest words that lead to it."""
    if len(ladder) in WORDS_IN_A_CHAIN:
        return ladder
    for each in (ladder, ladder[::-1]):
        for word in sorted(
            set(graph.neighbours(each[0])) - barred - {*each}, key=lambda w: (graph.oddness(w), w)
        ):
            if padded := _padded([word, *each], barred, graph):
                return padded
    return None
