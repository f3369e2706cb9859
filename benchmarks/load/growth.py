"""A process's memory over many whole games: made and joined over HTTP, played, and left."""

import asyncio
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

import httpx
from django.utils.crypto import get_random_string

from benchmarks.load.players import PATIENCE_SECONDS, Pair, few_at_a_time
from benchmarks.load.scripts import Script
from benchmarks.load.servers import Server

READINGS = 10
_CSRF_TOKEN = get_random_string(32)


async def memory_over(games: int, server: Server, scripts: Sequence[Script]) -> dict[int, int]:
    """The resident bytes after each tenth of the games. Every game has two new guests."""
    await few_at_a_time(pair.sit_down(server.ports) for pair in server.pairs)
    remaining: Iterator[Script] = cycle(scripts)
    readings, step = {}, games // READINGS
    address = f"http://127.0.0.1:{server.ports[0]}"
    async with httpx.AsyncClient(
        base_url=address, timeout=PATIENCE_SECONDS, trust_env=False
    ) as http:
        for played in range(step, games + 1, step):
            await few_at_a_time(_whole_game(http, server, s) for s in islice(remaining, step))
            await asyncio.sleep(2)  # Daphne forgets closed connections once a second
            readings[played] = server.memory()
    await few_at_a_time(pair.leave() for pair in server.pairs)
    return readings


async def _whole_game(http: httpx.AsyncClient, server: Server, script: Script) -> None:
    async def as_new_guest(path: str, **fields: str) -> httpx.Response:
        headers = {"Cookie": f"csrftoken={_CSRF_TOKEN}", "X-CSRFToken": _CSRF_TOKEN}
        return (await http.post(path, json=fields, headers=headers)).raise_for_status()

    made = await as_new_guest(
        "/api/games", mode=script.mode, start=script.ladder[0], target=script.target
    )
    game_id = made.json()["id"]
    joined = await as_new_guest(f"/api/games/{game_id}/join")
    pair = Pair(script, game_id, [each.cookies["sessionid"] for each in (made, joined)])
    await pair.sit_down(server.ports)
    await pair.play()
    await pair.leave()
