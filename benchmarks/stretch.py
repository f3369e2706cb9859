"""Stretch, and making ladders from a list: `python -m benchmarks.stretch`."""

import time
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median
from warnings import catch_warnings

import igraph
import psutil

from benchmarks.curation import beside_a_game, running_site, timed
from benchmarks.solver.queries import PAIRS, ROUNDS, time_queries
from solver import english, shortest_ladder
from solver.routes import distances_to

SITES = 3
FIRST_GAMES = {
    "Plain (baseline)": {"start": "cold", "target": "warm"},
    "Stretch, two words": {"start": "wheat", "target": "bread", "stretch": True},
    "Stretch, picked": {"stretch": True},
}


def beside_igraph() -> None:
    words = english().with_stretch()
    ours = words.graph(0)
    edges = [(a, b) for a in range(len(ours.words)) for b in ours.adjacent[a] if a < b]
    theirs = igraph.Graph(len(ours.words), edges)
    finders = {
        "shortest_ladder": lambda start, end: shortest_ladder(start, end, words),
        "igraph": lambda start, end: theirs.get_shortest_path(ours.ids[start], ours.ids[end]),
    }
    print(f"{len(ours.words):,} words and {len(edges):,} steps; {ROUNDS} rounds of {PAIRS} pairs")
    pools = {"Any two words": ours.words, "Two with a ladder": sorted(distances_to("cat", words))}
    for title, pool in pools.items():
        with catch_warnings(action="ignore"):  # igraph warns where there is no path
            seconds = time_queries(finders, pool, Random(1))
        print(title, {name: f"{median(each) * 1e6:.0f} us" for name, each in seconds.items()})


def first_games() -> None:
    """Each on a new site that has served one plain game. Memory is of all its processes."""
    costs = defaultdict(list)
    for name, fields in [*FIRST_GAMES.items()] * SITES:
        with running_site() as site:
            visitor, process = site.visitor(), psutil.Process(site.process.pid)
            visitor.make_game(mode="solo", length=3)
            time.sleep(2)  # for its workers to start
            before = _megabytes(process)
            seconds = timed(partial(visitor.make_game, mode="solo", **fields))
            costs[name].append((seconds, _megabytes(process) - before))
    for name, runs in costs.items():
        seconds, added = map(median, zip(*runs, strict=True))
        print(f"{name:<20}{seconds:5.2f} s, {added:3.0f} MB added")


def lists() -> None:
    words = sorted(word for word in english().common if len(word) <= 5)
    with running_site() as site:
        teacher = site.visitor()
        beside_a_game(site, "Nothing (baseline)", lambda: time.sleep(3))
        for label, size in (
            ("The site's first list, of", 15),
            ("A list of", 15),
            ("A list of", 100),
        ):
            asked = partial(teacher.post, "/api/chains", words=Random(label).sample(words, size))
            beside_a_game(site, f"{label} {size} words", lambda a=asked: a().raise_for_status())


def _megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in [process, *process.children(True)]) / 1e6


if __name__ == "__main__":
    for part in (beside_igraph, first_games, lists):
        part()
