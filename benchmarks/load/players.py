"""The clients: both players of a game, each on a socket of their own."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, TypeVar

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.scripts import Script

T = TypeVar("T")

PATIENCE_SECONDS = 120
_OPENING_AT_ONCE = 20  # stock Daphne's listen backlog is 50


@dataclass
class Pair:
    script: Script
    game_id: str
    sessions: Sequence[str]
    sockets: list[ClientConnection] = field(default_factory=list)

    @property
    def moves(self) -> int:
        return len(self.script.ladder) - 1

    async def sit_down(self, ports: Sequence[int]) -> None:
        """Open both sockets, on different processes if there are two."""
        for session, port in zip(self.sessions, (ports[0], ports[-1]), strict=True):
            socket = await open_socket(port, self.game_id, session)
            await socket.recv()
            self.sockets.append(socket)

    async def leave(self) -> None:
        while self.sockets:
            await self.sockets.pop().close()

    async def play(self, times: Sequence[float] | None = None) -> list[float]:
        """Play to the end, at once or at these times. Returns each move's time to the opponent.

        That is counted from when the move was due, so a slow server cannot slow its own clients.
        """
        delays, ladder = [], self.script.ladder
        for number, word in enumerate(ladder[1:]):
            due = times[number] if times else perf_counter()
            if due > perf_counter():
                await asyncio.sleep(due - perf_counter())
            mover, opponent = self.sockets[number % 2], self.sockets[1 - number % 2]
            move = {"type": "move", "id": str(number), "after": ladder[number], "word": word}
            await mover.send(json.dumps(move))
            while (await _next(opponent, "state"))["ladder"][-1:] != [word]:
                pass
            delays.append(perf_counter() - due)
            if not (result := await _next(mover, "result"))["ok"]:
                raise RuntimeError(f"{move} was refused: {result}")
        return delays


async def open_socket(port: int, game_id: str, session: str) -> ClientConnection:
    return await open_path(port, f"/ws/games/{game_id}", session)


async def open_path(port: int, path: str, session: str) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        origin=f"http://127.0.0.1:{port}",
        additional_headers={"Cookie": f"sessionid={session}"},
        proxy=None,
        compression=None,
        ping_interval=None,
        open_timeout=PATIENCE_SECONDS,
        max_queue=None,
    )


async def _next(socket: ClientConnection, kind: str) -> dict[str, Any]:
    while (message := json.loads(await socket.recv()))["type"] != kind:
        pass
    return message


async def all_of(jobs: Iterable[Awaitable[T]]) -> list[T]:
    return await asyncio.wait_for(asyncio.gather(*jobs), PATIENCE_SECONDS)


async def few_at_a_time(jobs: Iterable[Awaitable[object]]) -> None:
    remaining = iter(jobs)

    async def work() -> None:
        for job in remaining:
            await asyncio.wait_for(job, PATIENCE_SECONDS)

    await asyncio.gather(*(work() for _ in range(_OPENING_AT_ONCE)))
