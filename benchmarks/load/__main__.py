"""Load on loopback: `python -m benchmarks.load [PART ...]`. docs/figures.md gives the method."""

import argparse
import asyncio
import gc
import os
import platform
import resource
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import cycle, islice
from statistics import mean, median, quantiles

from benchmarks.load import servers
from benchmarks.load.bystanders import Conduct, flood, keep_quiet, ping
from benchmarks.load.growth import memory_over
from benchmarks.load.scripts import Script, write_scripts
from benchmarks.load.trial import STEADY_RATE, Figures, Plan, Trial
from benchmarks.load.without import DEPARTURES

Launcher = Callable[[Sequence[Script]], AbstractContextManager[servers.Server]]

IDLE, CROWD = 2_000, 10_000
SCRIPTS = 100
RELEASE_1 = partial(servers.release, "534740c")
TRIALS: dict[str, tuple[str, Launcher, int, Conduct]] = {
    "relay": ("Bare relay", partial(servers.baseline, "relay"), IDLE, keep_quiet),
    "tutorial": ("Tutorial consumer", partial(servers.baseline, "tutorial"), IDLE, keep_quiet),
    "sqlite": ("One process, SQLite", servers.ladder, IDLE, keep_quiet),
    "pings": ("SQLite, all pinging", servers.ladder, IDLE, ping),
    "release": ("Release 1", RELEASE_1, IDLE, keep_quiet),
    "release-pings": ("Release 1, all pinging", RELEASE_1, IDLE, ping),
    "flood": ("SQLite, one flooding", servers.ladder, IDLE, flood),
    "postgresql": ("Two, PostgreSQL + Redis", servers.on_postgresql_and_redis, IDLE, keep_quiet),
    "crowd": ("One process, SQLite", servers.ladder, CROWD, keep_quiet),
    **{
        f"without-{name}": (f"No {name}", partial(servers.without, name), IDLE, ping)
        for name in DEPARTURES
    },
}
PARTS = [*TRIALS, "growth"]
ROW = "{:24} {:>7} {:>20} {:>8} {:>7} {:>7} {:>7} {:>7}"


def report(name: str, plan: Plan, figures: Figures) -> None:
    rates, delays = figures.rates, [1000 * delay for delay in figures.delays]
    cells = (
        f"{plan.idle_sockets:,}",
        f"{median(rates):,.0f} ({min(rates):,.0f}-{max(rates):,.0f})",
        f"{1000 * figures.cpu_seconds_a_move:.2f}",
        *(f"{ms:.1f}" for ms in (median(delays), quantiles(delays, n=100)[-1], max(delays))),
        f"{figures.bytes_a_socket / 1000:.1f}",
    )
    print(ROW.format(name, *cells), flush=True)


def run_trials(parts: list[str], rounds: int, scripts: list[Script]) -> None:
    print(f"Delays are from move to opponent, in ms, at {STEADY_RATE} moves a second.")
    print(ROW.format("", "Sockets", "Moves/s (range)", "CPU ms", "Median", "p99", "Worst", "KB"))
    rates = {}
    for part in parts:
        name, launch, idle_sockets, conduct = TRIALS[part]
        plan = Plan(idle_sockets, rounds, conduct)
        stock = list(islice(cycle(scripts), plan.games))
        with launch(stock) as server:
            figures = asyncio.run(Trial(server, plan).run())
        gc.collect()
        report(name, plan, figures)
        rates[part] = median(figures.rates)
    if {"sqlite", "tutorial"} <= rates.keys():
        print(f"One process on SQLite: {rates['sqlite'] / rates['tutorial']:.1f} x the tutorial's")


def run_growth(games: int, scripts: list[Script]) -> None:
    stock = list(islice(cycle(scripts), IDLE // 2))
    with servers.ladder(stock, LADDER_RATE_LIMITS="off") as server:
        readings = asyncio.run(memory_over(games, server, scripts))
    print(f"One process's memory on SQLite, with {IDLE:,} idle sockets")
    for played, memory in readings.items():
        print(f"  after {played:6,} games {memory / 1e6:6.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=10_000, help="for growth")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"There is no part {unknown.pop()!r}. Choose from {', '.join(PARTS)}.")
    parts = options.parts or PARTS

    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 2 * CROWD)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    scripts = write_scripts(SCRIPTS)
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, load "
        f"{os.getloadavg()[0]:.1f}, {mean(len(s.ladder) - 1 for s in scripts):.1f} moves a game"
    )
    gc.disable()  # the clients' pauses would be put down to the server
    if trials := [part for part in parts if part in TRIALS]:
        run_trials(trials, max(1, options.rounds), scripts)
    gc.enable()
    if "growth" in parts:
        run_growth(max(10, options.games), scripts)


if __name__ == "__main__":
    main()
