"""The fast path: questions about routes, answered on the word graph.

Everywhere, words in `used` may not be stepped on, and words between the two ends are of tier
`up_to` or milder.
"""

from collections.abc import Iterable

from solver.dictionary import Dictionary, english
from solver.words import Tier, normalize


def shortest_ladder(
    start: str,
    end: str,
    words: Dictionary | None = None,
    *,
    used: Iterable[str] = (),
    up_to: Tier = Tier.RUDE,
) -> list[str] | None:
    """A ladder as short as the stack/queue search's, or None. The shipped list by default."""
    words = english() if words is None else words
    start, end = normalize(start), normalize(end)
    if len(start) != len(end) or start not in words or end not in words:
        return None
    if start == end:
        return [start]
    if end in (used := set(used)):
        return None
    distances = distances_to(end, words, used=used - {start}, up_to=up_to)
    ladder = [start]
    while ladder[-1] != end:
        steps = [word for word in words.neighbours(ladder[-1]) if word in distances]
        if not steps:
            return None
        ladder.append(min(steps, key=distances.__getitem__))
    return ladder


def distances_to(
    target: str,
    words: Dictionary,
    *,
    used: Iterable[str] = (),
    up_to: Tier = Tier.RUDE,
    limit: int | None = None,
) -> dict[str, int]:
    """Steps to `target` from each word that may be stepped on and is at most `limit` away."""
    graph = words.graph(len(target))
    frontier = [graph.ids[target]]
    seen = {*frontier, *(graph.ids[word] for word in used if word in graph.ids)}
    distances = {target: 0}
    steps = 0
    while frontier and steps != limit:
        steps += 1
        reached = []
        for index in frontier:
            for neighbour in graph.adjacent[index]:
                if neighbour not in seen and graph.tiers[neighbour] <= up_to:
                    seen.add(neighbour)
                    reached.append(neighbour)
                    distances[graph.words[neighbour]] = steps
        frontier = reached
    return distances
