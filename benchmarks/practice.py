"""Practice, played by simulated players: `python -m benchmarks.practice [--fit]`."""

import sys
import time
from itertools import islice, product
from random import Random
from statistics import fmean, median

import numpy as np

from benchmarks.curation import beside_a_game, running_site
from benchmarks.simulated_players import FAMILY
from games.engine.puzzles import rating
from games.engine.puzzles.levels import Estimate, level_of, score_of
from games.engine.puzzles.picker import fair_puzzles
from solver import english

KINDS = [*product((3, 4), range(2, 8)), *product([5], range(2, 11))]
"""The lengths and pars of the puzzles that are fitted, of which there are `EACH`."""
EACH = 40
SETTLING, COUNTED, RUNS = 30, 50, 3

AT_RATING = """
from games.practice.models import PracticeGame
PracticeGame.objects.update(mu={0}, sigma=1, rating_before={0})
"""


def fitted_puzzles():
    words, random = english(), Random(1)
    for (length, par), _ in product(KINDS, range(EACH)):
        found = fair_puzzles(words, words.common, length, (par,), random, lambda *_: True)
        yield from islice(found, 1)


def over_par(player, puzzle, random):
    ladder = player.climb(puzzle, english(), random)
    return len(ladder) - 1 - puzzle.par if ladder[-1] == puzzle.target else None


def fit():
    """A logistic regression of reaching par, with a skill for each player."""
    random, rows, at_par = Random(1), [], []
    for puzzle in fitted_puzzles():
        traits = rating.traits_of(puzzle.start, puzzle.target, puzzle.par, english().common)
        for player, own in zip(FAMILY, np.eye(len(FAMILY)), strict=True):
            rows.append([*traits, *own])
            at_par.append(over_par(player, puzzle, random) == 0)
    x, y, weights = np.array(rows), np.array(at_par), np.zeros(len(rows[0]))
    for _ in range(12):  # Newton's method
        chance = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve(x.T * chance * (1 - chance) @ x, x.T @ (y - chance))
    points = rating.Traits(*(round(-rating.ODDS_SCALE * weight) for weight in weights[:3]))
    print(f"{points}, with a base of {rating.EASIEST - points.steps * np.log(2):.0f}")


def simulate():
    """The baseline gives everyone the puzzles that suit a newcomer."""
    fitted = {frozenset((puzzle.start, puzzle.target)) for puzzle in fitted_puzzles()}
    print(f"{'':<36}Level after 10, 30, {SETTLING + COUNTED}   At par after {SETTLING}   Baseline")
    for player in FAMILY:
        random = Random(str(player))
        runs = [practise(player, set(fitted), random, SETTLING + COUNTED) for _ in range(RUNS)]
        levels = (fmean(run[games - 1][1] for run in runs) for games in (10, SETTLING, 0))
        share = fmean(won for run in runs for won, _ in run[SETTLING:])
        unrated = fmean(practise(player, set(fitted), random, 1)[0][0] for _ in range(COUNTED))
        shown = "".join(f"{level:7.1f}" for level in levels)
        print(f"{player!s:<36}{shown}{share:19.0%}{unrated:11.0%}")


def practise(player, played, random, games):
    """For each game, whether it was at par, and the level after it."""
    estimate, results = Estimate(), []
    for _ in range(games):
        puzzle, hardness = rating.pick_rated(estimate.mu, played, bool, random, english())
        played.add(frozenset((puzzle.start, puzzle.target)))
        over = over_par(player, puzzle, random)
        estimate = estimate.after(hardness, score_of(over, hints=0))
        results.append((over == 0, level_of(estimate.rating)))
    return results


def speed():
    """From asking for a puzzle to having its page, beside an unrated game."""
    with running_site() as site:
        visitor = site.visitor()

        def next_page(path="/api/practice", **fields):
            began = time.perf_counter()
            game = visitor.post(path, **fields).raise_for_status().json()["id"]
            visitor.get(f"/games/{game}").raise_for_status()
            seconds = time.perf_counter() - began
            with visitor.socket(game) as socket:
                time.sleep(0.3 if path == "/api/practice" else 0)  # nobody plays a ladder faster
                socket.ask("resign")
            return 1000 * seconds

        def report(label, waits):
            print(f"{label:<28}median {median(waits):4.0f} ms, slowest {max(waits):4.0f} ms")

        report("The site's first", [next_page()])
        report("Unrated (baseline)", [next_page("/api/games", mode="solo") for _ in range(15)])
        for points in (650, 1550, 2250, 2550):
            site.shell(AT_RATING.format(points))
            report(f"Level {level_of(points)}", [next_page() for _ in range(15)])
        beside_a_game(site, "Nothing (baseline)", lambda: time.sleep(3))
        site.shell(AT_RATING.format(rating.HARDEST))
        beside_a_game(site, "15 picks at level 20", lambda: [next_page() for _ in range(15)])


if __name__ == "__main__":
    for part in [fit] if "--fit" in sys.argv else [speed, simulate]:
        part()
