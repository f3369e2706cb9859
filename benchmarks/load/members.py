"""The people in a room, who behave as its page does."""

import asyncio
import json
import random
import re
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter
from typing import Any

from benchmarks.load.browsers import Browser
from benchmarks.load.players import open_path

ROUTE = ["cat", "cot", "dot", "dog"]
MOVE_EVERY_SECONDS, PING_EVERY_SECONDS = 3, 5

# Parsing every state would take much of a core from the server.
_RUNNING_ROUND = re.compile(rb'"round":\{"number":(\d+),"place":\w+,"status":"playing"')


class Viewer:
    """Holds the room's socket open, and counts what it is sent."""

    def __init__(self, browser: Browser, code: str) -> None:
        self.browser, self.code = browser, code
        self.states = self.bytes = 0
        self._round = 0
        self._changed = asyncio.Event()
        self._results: asyncio.Queue[dict[str, Any]] = asyncio.Queue()

    async def open(self, query: str = "") -> None:
        path, session = f"/ws/rooms/{self.code}{query}", self.browser.cookies["sessionid"]
        self._socket = await open_path(self.browser.port, path, session)
        await self._socket.recv()
        self._tasks = [asyncio.create_task(work()) for work in (self._listen, self._ping)]

    def close(self) -> None:
        if any(task.done() for task in self._tasks):
            raise RuntimeError("The server dropped a room's socket.")
        for task in self._tasks:
            task.cancel()
        self._socket.transport.close()
        self.browser.close()

    async def hear_of(self, round_: int) -> None:
        while self._round < round_:
            self._changed.clear()
            await self._changed.wait()

    async def _listen(self) -> None:
        while True:
            if (message := await self._socket.recv(decode=False)).startswith(b'{"type":"room"'):
                self.states += 1
                self.bytes += len(message)
                if running := _RUNNING_ROUND.search(message):
                    self._round = int(running[1])
                    self._changed.set()
            elif message.startswith(b'{"type": "result"'):
                self._results.put_nowait(json.loads(message))

    async def _ping(self) -> None:
        await asyncio.sleep(random.uniform(0, PING_EVERY_SECONDS))
        while True:
            await self._socket.send('{"type":"ping"}')
            await asyncio.sleep(PING_EVERY_SECONDS)


@dataclass
class Start:
    """How long after the host's request the last member passed each stage of a round's start."""

    asked_at: float = field(default_factory=perf_counter)
    has_board: float = 0
    has_game: float = 0


class Member(Viewer):
    _ids = count()

    async def join(self, name: str) -> int:
        """Returns how often they were refused."""
        path, refusals = f"/api/rooms/{self.code}/join", 0
        while (await self.browser.post(path, name=name)).status != 200:
            refusals += 1
            await asyncio.sleep(1)
        await self.open()
        return refusals

    async def ask(self, kind: str, **fields: str) -> dict[str, Any]:
        command = {"type": kind, "id": str(next(self._ids)), "round": self._round, **fields}
        await self._socket.send(json.dumps(command))
        return await self._results.get()

    async def take_up(self, round_: int, start: Start) -> None:
        """The worst case, in which each has their game stored as soon as they have a board."""
        await self.hear_of(round_)
        start.has_board = perf_counter() - start.asked_at
        assert (await self.ask("look"))["ok"]
        start.has_game = perf_counter() - start.asked_at

    async def climb(self, finish_at: float, delays: list[float]) -> None:
        """Hover below the target until then. A result is timed from when its move was due."""
        due, step = perf_counter() + random.uniform(0, MOVE_EVERY_SECONDS), 0
        while (word := ROUTE[step]) != ROUTE[-1]:
            await asyncio.sleep(due - perf_counter())
            if word == ROUTE[-2] and due < finish_at:
                result, step = await self.ask("undo", after=word), step - 1
            else:
                step += 1
                result = await self.ask("move", after=word, word=ROUTE[step])
            if not result["ok"]:
                raise RuntimeError(f"A move from {word} was refused: {result}")
            delays.append(perf_counter() - due)
            due += MOVE_EVERY_SECONDS
