"""Two people who play, and one who loads the home page, while something else happens.

They have a process of their own, so that the crowd's clients do not delay their stopwatch.
"""

import asyncio
import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from time import monotonic
from typing import NamedTuple

from benchmarks.load.browsers import Browser, Page


class Wait(NamedTuple):
    kind: str
    began: float
    seconds: float


@contextmanager
def witnessed(port: int, game_id: str, sessions: list[str], pause: float) -> Iterator[list[Wait]]:
    """The game is a Co-op from COLD. The list is filled as the block ends."""
    context, waits = multiprocessing.get_context("spawn"), list[Wait]()
    ours, theirs = context.Pipe()
    process = context.Process(target=_main, args=(theirs, port, game_id, sessions, pause))
    process.start()
    try:
        ours.recv()
        yield waits
        ours.send("stop")
        waits += ours.recv()
    finally:
        process.kill()


def _main(pipe: Connection, *arguments: object) -> None:
    asyncio.run(_witness(pipe, *arguments))


async def _witness(
    pipe: Connection, port: int, game_id: str, sessions: list[str], pause: float
) -> None:
    waits: list[Wait] = []
    one, other = (Page(port, game_id, session) for session in sessions)

    @contextmanager
    def timed(kind: str) -> Iterator[None]:
        began = monotonic()
        try:
            yield
        finally:  # one that never ends counts for as long as it had lasted
            waits.append(Wait(kind, began, monotonic() - began))

    async def play() -> None:
        while True:
            with timed("move"):
                await one.ask("move", after="cold", word="cord")
                await other.until(lambda state: len(state["ladder"]) == 2)
            await asyncio.sleep(pause)
            with timed("move"):
                await other.ask("undo", after="cord")
                await one.until(lambda state: len(state["ladder"]) == 1)
            await asyncio.sleep(pause)

    async def browse() -> None:
        browser = Browser(port, sessions[0])
        while True:
            with suppress(OSError, EOFError), timed("page"):
                await browser.get("/")
            await asyncio.sleep(0.25)

    await asyncio.gather(one.until(), other.until(), Browser(port).get("/"))
    tasks = [asyncio.create_task(work()) for work in (play, browse)]
    pipe.send("ready")
    await asyncio.to_thread(pipe.recv)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    pipe.send(waits)
