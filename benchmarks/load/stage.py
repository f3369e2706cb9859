"""A crowd's scenario, timed by a witness, first with the site quiet."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from statistics import median, quantiles
from time import monotonic
from typing import Any, NamedTuple

from benchmarks.load.browsers import Browser, Page
from benchmarks.load.servers import Server
from benchmarks.load.witness import Wait, witnessed

QUIET_SECONDS, BUSY_SECONDS, GIVE_UP_SECONDS = 8, 15, 60


class Stage:
    """A server, the witness's game on it, and when the crowd was there."""

    def __init__(self, server: Server, game_id: str) -> None:
        self.server, self.port, self.witnessed_game = server, server.ports[0], game_id
        self.began = self.ended = 0.0

    @asynccontextmanager
    async def measured(self) -> AsyncIterator[None]:
        self.began = monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(GIVE_UP_SECONDS):
                yield
        self.ended = monotonic()

    async def new_game(self, browser: Browser, **fields: object) -> Page:
        while (answer := await browser.post("/api/games", **fields)).status == 429:
            await asyncio.sleep(1)  # the crowd shares one address, and so one limit
        page = Page(self.port, answer.json()["id"], browser.cookies["sessionid"])
        await page.until()
        return page


class Scenario(NamedTuple):
    crowd: Callable[[Stage], Any]
    stocked_games: int = 0
    pause: float = 1 / 30
    """Between the witness's moves."""
    has_limits: bool = True
    on_one_core: bool = False
    """Whether the server and its workers have only one between them."""


async def run(scenario: Scenario, server: Server) -> list[str]:
    """The lines of its report."""
    one, other = Browser(server.ports[0]), Browser(server.ports[0])
    game = (await one.post("/api/games", mode="coop", start="cold", target="warm")).json()["id"]
    await other.post(f"/api/games/{game}/join")
    stage, sessions = Stage(server, game), [each.cookies["sessionid"] for each in (one, other)]
    with witnessed(stage.port, game, sessions, scenario.pause) as waits:
        await asyncio.sleep(1)
        quiet_from = monotonic()
        await asyncio.sleep(QUIET_SECONDS)
        quiet_until = monotonic()
        outcome = await scenario.crowd(stage)
    return [
        outcome,
        f"quiet: {_witnessed(waits, quiet_from, quiet_until)}",
        f"crowd: {_witnessed(waits, stage.began, stage.ended)}",
    ]


async def for_seconds(seconds: float, jobs: Iterable[Any]) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*jobs), seconds)


def _witnessed(waits: list[Wait], began: float, ended: float) -> str:
    during = [wait for wait in waits if began <= wait.began < ended]
    moves, pages = ([w.seconds for w in during if w.kind == kind] for kind in ("move", "page"))
    return f"{len(moves)} moves, {spread(moves)}; the home page, {spread(pages)}"


def spread(seconds: list[float]) -> str:
    if not seconds:
        return "none"
    p99 = quantiles(seconds * 2, n=100, method="inclusive")[-1]
    shown = (f"{1000 * each:,.0f} ms" for each in (median(seconds), p99, max(seconds)))
    return "median {}, p99 {}, slowest {}".format(*shown)
