"""How many statements two processes send to PostgreSQL, by its own log."""

import asyncio
import re
from collections.abc import Awaitable
from statistics import mean, median

import psycopg

from benchmarks.load.browsers import Browser, Page
from benchmarks.load.servers import Server

IDLE_SECONDS, MOVES = 10, 100


async def count_statements(server: Server) -> str:
    with psycopg.connect(server.sites[0].environment["DATABASE_URL"], autocommit=True) as admin:
        admin.execute("ALTER SYSTEM SET log_statement = 'all'")
        admin.execute("SELECT pg_reload_conf()")

    async def counted(work: Awaitable[object]) -> tuple[int, float]:
        clock = asyncio.get_running_loop().time
        before, began = len(server.database_log.read_text()), clock()
        await work
        logged = server.database_log.read_text()[before:]
        return len(re.findall(r"LOG:  (statement|execute)", logged)), clock() - began

    await asyncio.sleep(3)
    idle, seconds = await counted(asyncio.sleep(IDLE_SECONDS))
    one, other = map(Browser, server.ports)
    game = (await one.post("/api/games", mode="coop", start="cold", target="warm")).json()["id"]
    await other.post(f"/api/games/{game}/join")
    first, second = (Page(each.port, game, each.cookies["sessionid"]) for each in (one, other))
    await asyncio.sleep(3)
    open_, open_seconds = await counted(asyncio.sleep(IDLE_SECONDS))

    moves = []
    for _ in range(MOVES):
        moves.append((await counted(first.ask("move", after="cold", word="cord")))[0])
        await second.ask("undo", after="cord")
        await asyncio.sleep(0.06)

    return (
        f"{idle / seconds:.1f} a second when idle, {open_ / open_seconds:.1f} with a game open; "
        f"{median(moves):.0f} a move (median), and {mean(moves):.1f} with the idle ones among them"
    )
