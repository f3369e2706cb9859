"""One server's figures, with a crowd of idle sockets open throughout."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from time import perf_counter

from benchmarks.load.bystanders import Conduct
from benchmarks.load.players import Pair, all_of, few_at_a_time
from benchmarks.load.servers import Server

GAMES_A_ROUND = 100
STEADY_RATE = 100
_SETTLE_SECONDS = 1.5  # for the server to note who has come and gone


@dataclass(frozen=True)
class Plan:
    idle_sockets: int
    rounds: int
    conduct: Conduct

    @property
    def games(self) -> int:
        return self.idle_sockets // 2 + GAMES_A_ROUND * (1 + 2 * self.rounds)


@dataclass
class Figures:
    bytes_a_socket: float
    rates: list[float]
    """Moves a second in each round, with every game playing as fast as it can."""
    cpu_seconds_a_move: float
    delays: list[float]
    """From move to opponent, at the steady rate."""


class Trial:
    def __init__(self, server: Server, plan: Plan) -> None:
        self.server, self.plan = server, plan
        self._unplayed = iter(server.pairs)
        self._moves = 0
        self._random = Random(1)

    async def run(self) -> Figures:
        await self._flat_out()  # loads what is loaded only when first needed
        before = self.server.memory()
        idle = await self._seat(self.plan.idle_sockets // 2)
        bytes_a_socket = (self.server.memory() - before) / self.plan.idle_sockets
        bystanders = asyncio.create_task(self.plan.conduct(idle))

        rates, costs = zip(*[await self._flat_out() for _ in range(self.plan.rounds)], strict=True)
        delays = [delay for _ in range(self.plan.rounds) for delay in await self._steady()]

        if any(socket.close_code for pair in idle for socket in pair.sockets):
            raise RuntimeError("The server dropped an idle socket.")
        bystanders.cancel()
        with suppress(asyncio.CancelledError):
            await bystanders
        if self.server.stored_moves and self.server.stored_moves() != self._moves:
            raise RuntimeError(f"Of {self._moves} moves, {self.server.stored_moves()} are stored.")
        await few_at_a_time(pair.leave() for pair in idle)
        return Figures(bytes_a_socket, list(rates), sum(costs) / len(costs), delays)

    async def _flat_out(self) -> tuple[float, float]:
        """Moves a second, and the server's processor time for each."""
        pairs = await self._seat(GAMES_A_ROUND)
        began, cpu_before = perf_counter(), self.server.cpu_seconds()
        await all_of(pair.play() for pair in pairs)
        seconds, cpu = perf_counter() - began, self.server.cpu_seconds() - cpu_before
        moves = await self._finish(pairs)
        return moves / seconds, cpu / moves

    async def _steady(self) -> list[float]:
        """Moves arrive at random, as independent players' do, and go to the games in turn."""
        pairs = await self._seat(GAMES_A_ROUND)
        due, times = perf_counter() + 0.1, [list[float]() for _ in pairs]
        turns = [
            ((move + self._random.random()) / pair.moves, index)
            for index, pair in enumerate(pairs)
            for move in range(pair.moves)
        ]
        for _, index in sorted(turns):
            due += self._random.expovariate(STEADY_RATE)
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
