"""Servers' figures, with a crowd of idle sockets open throughout."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Self

from benchmarks.load.bystanders import Conduct
from benchmarks.load.players import Pair, all_of, few_at_a_time
from benchmarks.load.servers import Server

GAMES_A_ROUND = 100
_SETTLE_SECONDS = 1.5  # for the server to note who has come and gone


@dataclass
class Figures:
    rates: list[float] = field(default_factory=list)
    """Moves a second in each round, with every game playing as fast as it can."""
    cpu_seconds: list[float] = field(default_factory=list)
    """The server's, for a move in each of those rounds."""
    delays: list[float] = field(default_factory=list)
    """From move to opponent, at the steady rate."""


def games_needed(idle_sockets: int, rounds: int) -> int:
    return idle_sockets // 2 + GAMES_A_ROUND * (1 + 3 * rounds)


async def take_turns(trials: list[Trial], rounds: int, steady_rate: int) -> list[Figures]:
    """Short spells in turn, so that a change in the machine's speed falls on all alike."""
    figures = {trial: Figures() for trial in trials}
    for _ in range(rounds):
        for trial in (*trials, *reversed(trials)):
            async with trial.bystanders():
                rate, cpu_seconds = await trial.flat_out()
            figures[trial].rates.append(rate)
            figures[trial].cpu_seconds.append(cpu_seconds)
        for trial in trials:
            async with trial.bystanders():
                figures[trial].delays += await trial.steady(steady_rate)
    return [*figures.values()]


class Trial:
    def __init__(self, server: Server, idle_sockets: int, conduct: Conduct) -> None:
        self.server, self.idle_sockets, self.conduct = server, idle_sockets, conduct
        self._unplayed = iter(server.pairs)
        self._moves = 0
        self._random = Random(1)

    async def __aenter__(self) -> Self:
        await self.flat_out()  # loads what is loaded only when first needed
        before = self.server.memory()
        self._idle = await self._seat(self.idle_sockets // 2)
        self.bytes_a_socket = (self.server.memory() - before) / self.idle_sockets
        return self

    async def __aexit__(self, *_: object) -> None:
        if any(socket.close_code for pair in self._idle for socket in pair.sockets):
            raise RuntimeError("The server dropped an idle socket.")
        if self.server.stored_moves and self.server.stored_moves() != self._moves:
            raise RuntimeError(f"Of {self._moves} moves, {self.server.stored_moves()} are stored.")
        for pair in self._idle:
            for socket in pair.sockets:
                socket.transport.abort()

    @asynccontextmanager
    async def bystanders(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self.conduct(self._idle))
        yield
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    async def flat_out(self) -> tuple[float, float]:
        """Moves a second, and the server's processor time for each."""
        pairs = await self._seat(GAMES_A_ROUND)
        began, cpu_before = perf_counter(), self.server.cpu_seconds()
        await all_of(pair.play() for pair in pairs)
        seconds, cpu = perf_counter() - began, self.server.cpu_seconds() - cpu_before
        moves = await self._finish(pairs)
        return moves / seconds, cpu / moves

    async def steady(self, rate: int) -> list[float]:
        """Moves arrive at random, as independent players' do, and go to the games in turn."""
        pairs = await self._seat(GAMES_A_ROUND)
        due, times = perf_counter() + 0.1, [list[float]() for _ in pairs]
        turns = [
            ((move + self._random.random()) / pair.moves, index)
            for index, pair in enumerate(pairs)
            for move in range(pair.moves)
        ]
        for _, index in sorted(turns):
            due += self._random.expovariate(rate)
            times[index].append(due)
        delays = await all_of(map(Pair.play, pairs, times))
        await self._finish(pairs)
        return [delay for game in delays for delay in game]

    async def _seat(self, games: int) -> list[Pair]:
        pairs = [next(self._unplayed) for _ in range(games)]
        await few_at_a_time(pair.sit_down(self.server.ports) for pair in pairs)
        await asyncio.sleep(_SETTLE_SECONDS)
        return pairs

    async def _finish(self, pairs: list[Pair]) -> int:
        await few_at_a_time(pair.leave() for pair in pairs)
        moves = sum(pair.moves for pair in pairs)
        self._moves += moves
        return moves
