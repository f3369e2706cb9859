"""Laying out the shortest ladders, and a player's route beside them, as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from solver.shortest import ShortestLadders
from solver.words import Tier

_ROW = 50
_MARGIN = 16
_LETTER = 10
_PADDING = 20
_GAP = 8


class Node(NamedTuple):
    word: str
    x: int
    y: int
    kind: Literal["other", "route", "detour"]
    rare: bool


class Edge(NamedTuple):
    upper: Node
    lower: Node
    on_route: bool


@dataclass(frozen=True)
class RouteMap:
    width: int
    height: int
    node_width: int
    nodes: list[Node]
    edges: list[Edge]
    left_out: int
    """How many words on shortest ladders are not drawn."""
    last_best: str | None
    """The word after which the route left the shortest ladders, if it did."""

    @property
    def words(self) -> list[str]:
        """Those that it draws, less the route's detours."""
        return [node.word for node in self.nodes if node.kind != "detour"]


def draw_maps(
    shortest: ShortestLadders, route: Sequence[str] = (), *, width: int = 320
) -> list[RouteMap]:
    """A map that keeps to everyday words where it can, and one with rare words if that has more."""
    known, whole = (
        draw_map(shortest, route, width=width, up_to=t) for t in (Tier.EVERYDAY, Tier.RARE)
    )
    return [known] if {*whole.words} <= {*known.words} else [known, whole]


def draw_map(
    shortest: ShortestLadders,
    route: Sequence[str] = (),
    *,
    width: int = 320,
    up_to: Tier = Tier.RARE,
) -> RouteMap:
    """`route` runs from the same start, and may stop short. Words that don't fit are left out."""
    depth = {word: steps for steps, layer in enumerate(shortest.layers) for word in layer}
    start, target = shortest.layers[0][0], shortest.layers[-1][0]
    anchors = _anchors(route or [start], depth)
    detours = [word for word in route if word not in anchors]
    node_width = _LETTER * max(map(len, [*depth, *route])) + _PADDING
    column = node_width + _GAP
    layers = _trimmed(shortest, depth, anchors, max(2, width // column - bool(detours)), up_to)
    columns = max(map(len, layers))

    # Between two anchors there is a row for each layer or for each detour, whichever are more.
    layer_y, detour_y, top = {0: float(_MARGIN)}, dict[str, float](), float(_MARGIN)
    place = {target: len(route)} | {word: steps for steps, word in enumerate(route)}
    for upper, lower in pairwise(dict.fromkeys([*anchors, target])):
        between = route[place.get(upper, 0) + 1 : place[lower]]
        drop = depth[lower] - depth[upper]
        span = _ROW * max(drop, len(between) + 1)
        layer_y |= {depth[upper] + n: top + span * n / drop for n in range(1, drop + 1)}
        detour_y |= {w: top + span * n / (len(between) + 1) for n, w in enumerate(between, 1)}
        top += span

    def node(word: str, slot: float, y: float, kind: Literal["other", "route", "detour"]) -> Node:
        rare = shortest.words.tier(word) is not Tier.EVERYDAY
        return Node(word, round(column * (slot + 0.5)), round(y), kind, rare)

    best = {
        word: node(word, slot, layer_y[steps], "route" if route and word in anchors else "other")
        for steps, layer in enumerate(layers)
        for slot, word in ((n + (columns - len(layer)) / 2, w) for n, w in enumerate(layer))
    }
    aside = {word: node(word, columns, detour_y[word], "detour") for word in detours}
    walked = list(pairwise(aside.get(word) or best[word] for word in route))
    others = [(best[w], best[n]) for w in best for n in shortest.onward[w] if n in best]
    strayed = (before for n, (before, w) in enumerate(pairwise(route), 1) if depth.get(w) != n)
    return RouteMap(
        width=column * (columns + bool(detours)),
        height=round(top) + _MARGIN,
        node_width=node_width,
        nodes=[*best.values(), *aside.values()],
        edges=[Edge(*ends, False) for ends in others if ends not in walked]
        + [Edge(*ends, True) for ends in walked],
        left_out=len(depth) - len(best),
        last_best=next(strayed, None),
    )


def _anchors(route: Sequence[str], depth: dict[str, int]) -> list[str]:
    """The route's words that lie on shortest ladders, each deeper than the one before."""
    anchors = [route[0]]
    for word in route:
        if depth.get(word, 0) > depth[anchors[-1]]:
            anchors.append(word)
    return anchors


def _trimmed(
    shortest: ShortestLadders, depth: dict[str, int], anchors: list[str], widest: int, up_to: Tier
) -> list[list[str]]:
    """The layers to draw: the plainest ladder and the anchors, then whole ladders that fit."""
    tier = shortest.words.tier
    layers = [[word] for word in shortest.plainest()]
    for word in anchors:
        if word not in layers[depth[word]]:
            layers[depth[word]].append(word)
    backward: dict[str, list[str]] = {word: [] for word in depth}
    for word, following in shortest.onward.items():
        for later in following:
            backward[later].append(word)

    def is_new(word: str) -> bool:
        return word not in layers[depth[word]]

    for through in [*anchors, *sorted(depth, key=tier)]:
        ladder = [through]
        for links in (shortest.onward, backward):
            word = through
            while links[word]:
                word = min(links[word], key=lambda word: (is_new(word), tier(word)))
                ladder.append(word)
        new = list(filter(is_new, ladder))
        if all(len(layers[depth[w]]) < widest and tier(w) <= up_to for w in new):
            for word in new:
                layers[depth[word]].append(word)

    # Each word goes under the words that lead to it, and the route keeps to its detours' side.
    for above, layer in pairwise(layers):
        under = {w: [n for n, a in enumerate(above) if a in backward[w]] or [0] for w in layer}
        layer.sort(key=lambda word: (word in anchors, sum(under[word]) / len(under[word])))
    return layers
