"""Building the graph of the shipped five-letter words, and finding ladders in it."""

from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from random import Random
from statistics import median
from time import process_time
from warnings import catch_warnings

import igraph
import networkx

from solver import Dictionary, english, find_word_ladder, shortest_ladder
from solver.routes import components

LENGTH = 5
ROUNDS = 9
PAIRS = 500
SEARCH_PAIRS = 15  # the stack/queue search would take minutes over all of them

Finder = Callable[[str, str], list[str] | None]


def edges(words: list[str]) -> list[tuple[int, int]]:
    alike = defaultdict(list)
    for index, word in enumerate(words):
        for position in range(LENGTH):
            alike[f"{word[:position]}_{word[position + 1 :]}"].append(index)
    return [edge for group in alike.values() for edge in combinations(group, 2)]


def build_fast_path(words: list[str]) -> Finder:
    dictionary = Dictionary(words)
    dictionary.graph(LENGTH)
    return lambda start, end: shortest_ladder(start, end, dictionary)


def build_search(words: list[str]) -> Finder:
    dictionary = Dictionary(words)
    dictionary.graph(LENGTH)
    return lambda start, end: find_word_ladder(start, end, dictionary)


def build_igraph(words: list[str]) -> Finder:
    graph = igraph.Graph(len(words), edges(words))
    ids = {word: index for index, word in enumerate(words)}
    return lambda start, end: [words[i] for i in graph.get_shortest_path(ids[start], ids[end])]


def build_networkx(words: list[str]) -> Finder:
    graph = networkx.Graph((words[a], words[b]) for a, b in edges(words))
    graph.add_nodes_from(words)

    def find(start: str, end: str) -> list[str] | None:
        try:
            return networkx.shortest_path(graph, start, end)
        except networkx.NetworkXNoPath:
            return None

    return find


BUILDERS = {
    "shortest_ladder": build_fast_path,
    "igraph": build_igraph,
    "networkx": build_networkx,
    "find_word_ladder": build_search,
}


def time_queries(
    finders: dict[str, Finder], pool: list[str], random: Random
) -> dict[str, list[float]]:
    """Seconds a query in each round. In a round, all answer the same fresh pairs."""
    seconds = defaultdict(list)
    for _ in range(ROUNDS):
        pairs = [random.sample(pool, 2) for _ in range(PAIRS)]
        lengths = defaultdict(set)
        for name in random.sample(list(finders), len(finders)):
            asked = pairs[:SEARCH_PAIRS] if name == "find_word_ladder" else pairs
            began = process_time()
            ladders = [finders[name](start, end) for start, end in asked]
            seconds[name].append((process_time() - began) / len(asked))
            for number, ladder in enumerate(ladders):
                lengths[number].add(len(ladder or ()))
        if any(len(found) > 1 for found in lengths.values()):
            raise SystemExit("The solvers disagree about the length of a ladder.")
    return seconds


def report(random: Random) -> None:
    words = sorted(word for word in english() if len(word) == LENGTH)
    print(f"\nBuilding from {len(words):,} words, median of {ROUNDS}")
    finders, builds = {}, defaultdict(list)
    for _ in range(ROUNDS):
        for name, build in BUILDERS.items():
            began = process_time()
            finders[name] = build(words)
            builds[name].append(process_time() - began)
    for name, seconds in builds.items():
        print(f"  {name:17}{median(seconds) * 1e3:7.0f} ms")

    joined = sorted(components(english(), LENGTH)[0])
    for title, pool in (("any two words", words), ("two words joined by a ladder", joined)):
        print(f"\nA query for {title}, median of {ROUNDS} rounds of {PAIRS} pairs")
        with catch_warnings(action="ignore"):  # igraph warns where there is no path
            timings = time_queries(finders, pool, random)
        for name in BUILDERS:
            ratios = [a / b for a, b in zip(timings["igraph"], timings[name], strict=True)]
            print(
                f"  {name:17}{median(timings[name]) * 1e6:7.0f} us  {median(ratios):5.2f} times "
                f"igraph's speed ({min(ratios):.2f} to {max(ratios):.2f})"
            )
