"""The fast path: questions about routes, answered on the word graph.

Everywhere, words in `used` may not be stepped on, and words between the two ends are of tier
`up_to` or milder. `used` holds words as they are stored, and may hold the start.

The searches advance a whole layer at a time, so that the work for each edge is done inside `set`.
A layer's neighbours lie in the layer before, itself or the next: no other need be remembered.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from solver.dictionary import Dictionary, english
from solver.graph import WordGraph
from solver.words import Tier


def shortest_ladder(
    start: str,
    end: str,
    words: Dictionary | None = None,
    *,
    used: Iterable[str] = (),
    up_to: Tier = Tier.RUDE,
    stretch: bool = False,
) -> list[str] | None:
    """A ladder as short as the stack/queue search's, or None. The shipped list by default."""
    words = (english() if words is None else words).with_stretch(stretch)
    start, end = words.fold(start), words.fold(end)
    if start == end:
        return [start] if start in words else None
    if not (met := _meet(start, end, words, used, up_to)):
        return None
    graph, from_start, middles, from_end = met
    middle = next(middles)
    route = [*_descend(graph, middle, from_start)][::-1]
    route += [middle, *_descend(graph, middle, from_end)]
    return [graph.words[index] for index in route]


def on_shortest_ladders(
    start: str, end: str, words: Dictionary, *, used: Iterable[str] = (), up_to: Tier = Tier.RUDE
) -> dict[str, int]:
    """Steps to `end` from each word that is on a shortest ladder. Both are as they are stored."""
    if start == end:
        return {end: 0} if end in words else {}
    if not (met := _meet(start, end, words, used, up_to)):
        return {}
    graph, from_start, middles, from_end = met
    layers = [set(middles)]
    for side in (from_end, from_start):
        for layer in reversed(side):
            layers.append(layer.intersection(graph.around(layers[-1])))
        layers.reverse()
    return {graph.words[i]: steps for steps, layer in enumerate(layers[::-1]) for i in layer}


def distances_to(
    target: str,
    words: Dictionary,
    *,
    used: Iterable[str] = (),
    up_to: Tier = Tier.RUDE,
    limit: int | None = None,
) -> dict[str, int]:
    """Steps to `target` from each word that may be stepped on and is at most `limit` away."""
    target = words.fold(target)
    graph = words.graph(len(target))
    layers = _layers(graph, graph.ids_of([target]), graph.ids_of(used), up_to)
    return {
        graph.words[index]: steps
        for steps, layer in enumerate(islice(layers, None if limit is None else limit + 1))
        for index in layer
    }


def components(words: Dictionary, length: int, *, up_to: Tier = Tier.RUDE) -> list[set[str]]:
    """The groups of words of one length within which ladders run, largest first."""
    graph = words.graph(length)
    placed = set(graph.above[up_to])
    groups = []
    for first in range(len(graph.words)):
        if first not in placed:
            group = set[int]().union(*_layers(graph, {first}, set(), up_to))
            placed |= group
            groups.append({graph.words[index] for index in group})
    return sorted(groups, key=len, reverse=True)


def _meet(
    start: str, end: str, words: Dictionary, used: Iterable[str], up_to: Tier
) -> tuple[WordGraph, list[set[int]], Iterator[int], list[set[int]]] | None:
    """Search from both ends, always on the side with less to do, until they touch.

    Gives the layers from the start, the words where they touch, and the layers from the end.
    """
    if not words.may_join(start, end) or start not in words or end not in words:
        return None
    graph = words.graph(len(start))
    taken = graph.ids_of(used)
    if graph.ids[end] in taken:
        return None
    near = from_start = [{graph.ids[start]}]
    far = from_end = [{graph.ids[end]}]
    while near[-1]:
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        reached = graph.around(near[-1])
        if not far[-1].isdisjoint(reached):
            return graph, from_start, filter(far.pop().__contains__, reached), from_end
        near.append(_without(reached, *near[-2:], taken, graph.above[up_to]))
    return None


def _layers(graph: WordGraph, layer: set[int], taken: set[int], up_to: Tier) -> Iterator[set[int]]:
    """`layer`, then the words one step from it, then two steps, and so on."""
    before: set[int] = set()
    while layer:
        yield layer
        before, layer = (
            layer,
            _without(graph.around(layer), before, layer, taken, graph.above[up_to]),
        )


def _without(reached: list[int], *barred: set[int] | frozenset[int]) -> set[int]:
    layer = set(reached)
    layer.difference_update(*barred)
    return layer


def _descend(graph: WordGraph, index: int, layers: list[set[int]]) -> Iterator[int]:
    """A way from `index`, which lies just beyond `layers`, back to the first of them."""
    for layer in reversed(layers):
        index = next(filter(layer.__contains__, graph.adjacent[index]))
        yield index
