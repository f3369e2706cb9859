"""Rooms of 20 and of 200 on one process, beside a Duel. docs/figures.md gives the method.

Run with `python -m benchmarks.rooms`.
"""

import argparse
import asyncio
import gc
import math
import multiprocessing
import os
import platform
import random
import resource
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import accumulate, islice
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks.load import servers
from benchmarks.load.browsers import Browser
from benchmarks.load.members import ROUTE, Member, Start, Viewer
from benchmarks.load.players import Pair, all_of, few_at_a_time
from benchmarks.load.scripts import write_scripts

SIZES = (20, 200)
PUZZLES = [{"start": "cold", "target": "warm"}, {"start": ROUTE[0], "target": ROUTE[-1]}]
DUELS_A_SPELL, DUEL_MOVES_A_SECOND = 25, 20
SETTLE_SECONDS, IDLE_SECONDS, METERED_SECONDS = 1.5, 4, 9
FINISHERS = 0.25
FINISHING_SECONDS = (6, 18)  # the first and the last, from when the moves begin


@dataclass
class Figures:
    first_rounds: list[Start] = field(default_factory=list)
    next_rounds: list[Start] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    duel: list[float] = field(default_factory=list)
    cpu_a_move: list[float] = field(default_factory=list)
    bytes_a_move: list[float] = field(default_factory=list)
    states_a_second: list[float] = field(default_factory=list)


def play_duels(port: int, pairs: list[Pair]) -> list[float]:
    """One after another, with moves at random times. Returns each move's time to the opponent."""

    async def play() -> list[float]:
        delays, chance = [], random.Random(1)
        for pair in pairs:
            await pair.sit_down([port])
            pauses = (chance.expovariate(DUEL_MOVES_A_SECOND) for _ in range(pair.moves))
            began = perf_counter()
            delays += await pair.play([began + pause for pause in accumulate(pauses)])
            await pair.leave()
        return delays

    return asyncio.run(play())


class Bench:
    def __init__(self, server: servers.Server, duellists: Executor) -> None:
        self._server, self._port, self._duellists = server, server.ports[0], duellists
        self._unplayed = iter(server.pairs)
        self._host, *self._guests = (Browser(self._port) for _ in range(1 + max(SIZES)))

    async def duels(self, count: int = DUELS_A_SPELL) -> list[float]:
        """They have a process of their own, so that the room's clients do not delay them."""
        pairs = list(islice(self._unplayed, count))
        return await asyncio.wrap_future(self._duellists.submit(play_duels, self._port, pairs))

    async def cores_used(self, seconds: float) -> float:
        before = self._server.cpu_seconds()
        await asyncio.sleep(seconds)
        return (self._server.cpu_seconds() - before) / seconds

    async def hold_room(self, size: int, figures: Figures, idle_cores: float) -> None:
        code = (await self._host.post("/api/rooms", host_plays=False)).json()["code"]
        desk, wall = Viewer(self._host, code), Viewer(self._host, code)
        members = [Member(browser, code) for browser in self._guests[:size]]
        await all_of([desk.open(), wall.open("?screen")])
        await few_at_a_time(member.join(f"Pupil {n}") for n, member in enumerate(members))
        for number, starts in enumerate([figures.first_rounds, figures.next_rounds], 1):
            await asyncio.sleep(SETTLE_SECONDS)
            starts.append(await self._start_round(code, number, members))
        await asyncio.sleep(SETTLE_SECONDS)

        viewers = [desk, wall, *members]
        async with asyncio.TaskGroup() as tasks:
            climbs = [
                tasks.create_task(member.climb(finish_at, figures.moves))
                for member, finish_at in zip(members, _finishing_times(size), strict=True)
            ]
            figures.duel += await self.duels()
            await self._meter(viewers, figures, idle_cores)
            for climb in climbs:
                climb.cancel()
        (await self._host.post(f"/api/rooms/{code}/end")).json()
        for viewer in viewers:
            viewer.close()
        await asyncio.sleep(SETTLE_SECONDS)

    async def _start_round(self, code: str, number: int, members: list[Member]) -> Start:
        puzzle, start = PUZZLES[number - 1], Start()

        async def ask() -> None:
            (await self._host.post(f"/api/rooms/{code}/rounds", clock=300, **puzzle)).json()

        await all_of([ask(), *(each.take_up(number, start) for each in members)])
        return start

    async def _meter(self, viewers: list[Viewer], figures: Figures, idle_cores: float) -> None:
        """With no Duel under way, so that all the work is the room's."""
        moves_before = len(figures.moves)
        for viewer in viewers:
            viewer.states = viewer.bytes = 0
        cores = await self.cores_used(METERED_SECONDS)
        moves = len(figures.moves) - moves_before
        figures.cpu_a_move.append((cores - idle_cores) * METERED_SECONDS / moves)
        figures.bytes_a_move.append(sum(viewer.bytes for viewer in viewers) / moves)
        figures.states_a_second.append(max(viewer.states for viewer in viewers) / METERED_SECONDS)


def _finishing_times(size: int) -> list[float]:
    count, now = round(size * FINISHERS), perf_counter()
    finishers = [now + random.uniform(*FINISHING_SECONDS) for _ in range(count)]
    return finishers + [math.inf] * (size - count)


async def measure(bench: Bench, rounds: int) -> tuple[list[float], list[Figures]]:
    """Short spells in turn, so that a change in the machine's speed falls on all alike."""
    await bench.duels(1)  # loads what is loaded only when first needed
    quiet, by_size = list[float](), [Figures() for _ in SIZES]
    idle_cores = await bench.cores_used(IDLE_SECONDS)
    for _ in range(rounds):
        quiet += await bench.duels()
        for size, figures in zip(SIZES, by_size, strict=True):
            await bench.hold_room(size, figures, idle_cores)
            gc.collect()
    return quiet, by_size


def column(figures: Figures, quiet: list[float]) -> dict[str, str]:
    return {
        "A first round: all have a board; all have a stored game": _stages(figures.first_rounds),
        "A round that ends one with every game open": _stages(figures.next_rounds),
        "A move's result: median, p99": _spread(figures.moves),
        "A Duel's move, with no room open": _spread(quiet),
        "A Duel's move, while the room moves": _spread(figures.duel),
        "CPU for a move": f"{1000 * median(figures.cpu_a_move):.1f} ms",
        "Room states sent for a move": f"{median(figures.bytes_a_move) / 1000:.0f} KB",
        "Room states a second, to one socket": f"{max(figures.states_a_second):.1f}",
    }


def _stages(starts: list[Start]) -> str:
    """The last member's, in the slowest start."""
    stages = zip(*((start.has_board, start.has_game) for start in starts), strict=True)
    return "; ".join(f"{max(stage):.2f}" for stage in stages) + " s"


def _spread(seconds: list[float]) -> str:
    return f"{1000 * median(seconds):.1f}, {1000 * quantiles(seconds, n=100)[-1]:.0f} ms"


def _others_cpu_seconds() -> float:
    machine, us = psutil.cpu_times(), psutil.Process()
    ours = sum(sum(process.cpu_times()[:2]) for process in (us, *us.children(recursive=True)))
    return machine.user + machine.system - ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="rooms of each size")
    rounds = max(1, parser.parse_args().rounds)

    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 10 * max(SIZES))
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )
    duels = [script for script in write_scripts(2 * DUELS_A_SPELL) if script.mode == "duel"]
    gc.disable()  # the clients' pauses would be put down to the server
    with (
        servers.ladder(duels[:1] + duels * rounds * (1 + len(SIZES))) as server,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as duellists,
    ):
        began, others_before = perf_counter(), _others_cpu_seconds()
        quiet, by_size = asyncio.run(measure(Bench(server, duellists), rounds))
        others = (_others_cpu_seconds() - others_before) / (perf_counter() - began)
    print(f"Other processes used {max(0, others):.2f} cores meanwhile.")

    columns = [column(figures, quiet) for figures in by_size]
    print("| Measure |", *(f"{size} members |" for size in SIZES))
    print("| --- |", *("---: |" for _ in SIZES))
    for name in columns[0]:
        print(f"| {name} |", *(f"{cells[name]} |" for cells in columns))


if __name__ == "__main__":
    main()
