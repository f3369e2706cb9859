"""A crowd asking for a match at once, and the public pages with 100,000 games stored.

Run with `python -m benchmarks.lobby`.
"""

import asyncio
import json
import statistics
import tempfile
import time
from pathlib import Path

from websockets.asyncio.client import connect

from tests.support.site import Site

PLAYERS = 200
ROUNDS = 21
PAGES = ["/lobby", "/leaderboard", "/players/p0"]

ACCOUNTS = """
from games.players.models import Player
Player.objects.bulk_create(Player(username=f"p{n}") for n in range(2000))
"""
# One account plays in one game in twenty: 5,000 rated games.
GAMES = """
import datetime as dt, random
from django.utils import timezone
from games.engine.modes import MODES
from games.engine.puzzles.solved import solve_puzzle
from games.play.models import Game, Seat
from games.players.models import Player
from games.ratings.models import Rating
from solver import english

random.seed(1)
first, *others = Player.objects.filter(is_guest=False).order_by("pk")
puzzle, now = solve_puzzle("cold", "warm", english()), timezone.now()
terms = dict(status="over", reason="resigned", winner=1, public=True, matched=True, rated=True)
games = Game.objects.bulk_create(
    Game.of(MODES[random.choice(["duel", "race"])], puzzle, created_at=at, changed_at=at, **terms)
    for at in (now - dt.timedelta(minutes=n) for n in range(100_000))
)
Seat.objects.bulk_create(
    Seat(game=game, number=number, player=player, rating=random.gauss(1500, 99), rating_change=5)
    for n, game in enumerate(games)
    for one, other in [random.sample(others, 2)]
    for number, player in [(1, one if n % 20 else first), (2, other)]
)
Rating.objects.bulk_create(
    Rating(player=player, mode=mode, mu=random.gauss(1500, 200), games=50, provisional=False)
    for player in [first, *others] for mode in ("duel", "race")
)
"""
QUERIES = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
for path in {pages}:
    with CaptureQueriesContext(connection) as queries:
        Client(headers={{"host": "localhost"}}).get(path)
    print(len(queries))
"""


async def match(site: Site, sessions: list[str]) -> tuple[int, float]:
    """How many games the players end in, and how long the last of them waits."""

    async def seek(session: str) -> str:
        url = f"ws://127.0.0.1:{site.port}/ws/match?mode=duel"
        headers = {"Cookie": f"sessionid={session}"}
        async with connect(url, origin=site.url, additional_headers=headers, proxy=None) as socket:
            return json.loads(await asyncio.wait_for(socket.recv(), 60))["game"]

    began = time.perf_counter()
    games = await asyncio.gather(*map(seek, sessions))
    return len(set(games)), time.perf_counter() - began


def guests(site: Site, count: int) -> list[str]:
    visitor, sessions = site.visitor(), []
    for _ in range(count):
        sessions.append(visitor.post("/api/me").cookies["sessionid"])
        visitor.http.cookies.delete("sessionid")
    return sessions


def measure_pages(site: Site) -> list[str]:
    visitor, rows = site.visitor(), []
    for path, queries in zip(PAGES, site.shell(QUERIES.format(pages=PAGES)).split(), strict=True):
        times = [
            visitor.get(path).raise_for_status().elapsed.total_seconds() for _ in range(ROUNDS)
        ]
        rows.append(f"{1000 * statistics.median(times):5.1f} ms, {queries:>2} queries")
    return rows


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder) / "site", LADDER_RATE_LIMITS="off") as site,
    ):
        site.shell(ACCOUNTS)
        empty = measure_pages(site)
        site.shell(GAMES)
        for count in (2, PLAYERS):
            games, seconds = asyncio.run(match(site, guests(site, count)))
            print(f"{count} players: {games} games in {seconds:.2f} s")
        print(f"{'median of ' + str(ROUNDS):16}{'no games':24}100,000 games")
        for path, baseline, full in zip(PAGES, empty, measure_pages(site), strict=True):
            print(f"{path:16}{baseline:24}{full}")


if __name__ == "__main__":
    main()
