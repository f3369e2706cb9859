"""Load on loopback: `python -m benchmarks.load [PART ...]`. docs/figures.md gives the method."""

import argparse
import asyncio
import gc
import os
import platform
import resource
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from functools import partial
from itertools import cycle, islice
from statistics import mean, median, quantiles

from benchmarks.load import crowds, school, servers, stage
from benchmarks.load.bystanders import Conduct, flood, keep_quiet, ping
from benchmarks.load.growth import memory_over
from benchmarks.load.scripts import Script, write_scripts
from benchmarks.load.statements import count_statements
from benchmarks.load.trial import Figures, Trial, games_needed, take_turns
from games.cores import keep_to_one_core, use_any_core

Launcher = Callable[[Sequence[Script]], AbstractContextManager[servers.Server]]

IDLE, CROWD = 2_000, 10_000
SCRIPTS = 100
UNLIMITED = partial(servers.ladder, LADDER_RATE_LIMITS="off")  # all come from one address
TWO = servers.on_postgresql_and_redis
TRIALS: dict[str, tuple[str, Launcher, int, Conduct]] = {
    "sqlite": ("One process, SQLite", servers.ladder, IDLE, keep_quiet),
    "pings": ("SQLite, all pinging", servers.ladder, IDLE, ping),
    "relay": ("Bare relay", partial(servers.baseline, "relay"), IDLE, keep_quiet),
    "tutorial": ("Tutorial consumer", partial(servers.baseline, "tutorial"), IDLE, keep_quiet),
    "flood": ("SQLite, one flooding", servers.ladder, IDLE, flood),
    "postgresql": ("Two, PostgreSQL + Redis", TWO, IDLE, keep_quiet),
    "crowd": ("SQLite, no rate limits", UNLIMITED, CROWD, keep_quiet),
}
SCENARIOS = crowds.SCENARIOS | school.SCENARIOS
PARTS = [*TRIALS, *SCENARIOS, "statements", "growth"]
ROW = "{:24} {:>7} {:>20} {:>7} {:>7} {:>7} {:>6} {:>7} {:>7}"


def report(name: str, trial: Trial, figures: Figures, first: Figures) -> None:
    rates, delays = figures.rates, figures.delays
    cells = (
        f"{trial.idle_sockets:,}",
        f"{median(rates):,.0f} ({min(rates):,.0f}-{max(rates):,.0f})",
        f"{1000 * mean(figures.cpu_seconds):.2f}",
        f"{1000 * median(delays):.1f}",
        f"{1000 * quantiles(delays, n=100)[-1]:.1f}",
        f"{trial.bytes_a_socket / 1000:.1f}",
        f"{median(first.rates):,.0f}",
        f"{1000 * quantiles(first.delays, n=100)[-1]:.1f}",
    )
    print(ROW.format(name, *cells), flush=True)


async def run_trials(parts: list[str], rounds: int, rate: int, scripts: list[Script]) -> None:
    @asynccontextmanager
    async def trial_of(part: str, rounds: int) -> AsyncIterator[Trial]:
        _, launch, idle_sockets, conduct = TRIALS[part]
        stock = list(islice(cycle(scripts), games_needed(idle_sockets, rounds)))
        with ExitStack() as stack:
            # In a thread, since the first part's sockets have pings to answer meanwhile.
            server = await asyncio.to_thread(stack.enter_context, launch(stock))
            async with Trial(server, idle_sockets, conduct) as trial:
                yield trial

    print(f"Delays are from move to opponent, in ms, at {rate} moves a second.")
    print(f"The last two columns are those of `{parts[0]}`, which takes turns with each.")
    headings = ("Sockets", "Moves/s (range)", "CPU ms", "Median", "p99", "KB", "Moves/s", "p99")
    print(ROW.format("", *headings))
    async with trial_of(parts[0], rounds * len(parts)) as first:
        pooled = Figures() if parts[1:] else (await take_turns([first], rounds, rate))[0]
        for part in parts[1:]:
            async with trial_of(part, rounds) as trial:
                own, beside = await take_turns([trial, first], rounds, rate)
                report(TRIALS[part][0], trial, own, beside)
            pooled.rates += beside.rates
            pooled.cpu_seconds += beside.cpu_seconds
            pooled.delays += beside.delays
            gc.collect()
        report(TRIALS[parts[0]][0], first, pooled, pooled)


def run_scenario(name: str, scripts: list[Script]) -> None:
    scenario = SCENARIOS[name]
    launch = servers.ladder if scenario.has_limits else UNLIMITED
    if scenario.on_one_core:
        keep_to_one_core()  # the server inherits it
    with launch(list(islice(cycle(scripts), scenario.stocked_games))) as server:
        use_any_core()
        print(f"{name}:", *asyncio.run(stage.run(scenario, server)), sep="\n  ", flush=True)


def run_growth(games: int, scripts: list[Script]) -> None:
    stock = list(islice(cycle(scripts), IDLE // 2))
    with UNLIMITED(stock) as server:
        readings = asyncio.run(memory_over(games, server, scripts))
    print(f"One process's memory on SQLite, with {IDLE:,} idle sockets")
    for played, memory in readings.items():
        print(f"  after {played:6,} games {memory / 1e6:6.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--rate", type=int, default=100, help="moves a second, for the delays")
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
        asyncio.run(run_trials(trials, max(1, options.rounds), options.rate, scripts))
    for name in filter(SCENARIOS.__contains__, parts):
        run_scenario(name, scripts)
        gc.collect()
    gc.enable()
    if "statements" in parts:
        with TWO([]) as server:
            print("statements:", asyncio.run(count_statements(server)))
    if "growth" in parts:
        run_growth(max(10, options.games), scripts)


if __name__ == "__main__":
    main()
