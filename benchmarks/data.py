"""Backup, restore, the move to PostgreSQL and the clean-up, each beside a baseline.

Run with `make bench NAME=data`. Each figure is one run of a whole command, start-up included.
"""

import argparse
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from tests.support.classic import begin_game, connected, puzzle
from tests.support.postgres_server import PostgresServer
from tests.support.site import Site

LADDER = ["cold", "cord", "card", "ward", "warm"]
PLAIN_COPY = (
    "import sqlite3, sys; sqlite3.connect(sys.argv[1]).backup(sqlite3.connect(sys.argv[2]))"
)
# In a small process of its own, since a child's peak memory starts from its parent's.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", type=int, default=[10_000, 100_000])
    for games in parser.parse_args().games:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), games)


def measure(folder: Path, games: int) -> None:
    site, backup = (
        Site(folder / "site", DATABASE_URL="", LADDER_RATE_LIMITS="off"),
        folder / "b.zip",
    )
    database = site.folder / "ladder.sqlite3"
    with site:
        stock(site, games)
        print(f"\n{games:,} games and as many players: {database.stat().st_size / 1e6:.0f} MB")
        copy = [sys.executable, "-c", PLAIN_COPY, database, folder / "copy"]
        while_playing(site, "Baseline: nothing, for 3 s", ["sleep", "3"])
        while_playing(site, "Baseline: SQLite's page copy", copy)
        while_playing(site, "backup", [site.command, "backup", backup])
        print(f"  The backup is {backup.stat().st_size / 1e6:.0f} MB.")
        site.sql("UPDATE players_player SET date_joined = '2020-01-01', last_login = NULL")
        while_playing(site, "clean_up, of one player in ten", [site.command, "clean_up"])

    restored = Site(folder / "restored", DATABASE_URL="")
    alone(restored, "restore, to SQLite", "restore", backup)
    with PostgresServer(folder) as postgres:
        moved, loaded = (Site(folder / n, DATABASE_URL=postgres.new_database()) for n in "ab")
        alone(moved, "restore, to PostgreSQL", "restore", backup)
        assert moved.sql("SELECT count(*) FROM play_game WHERE mode = 'classic'") == [(games,)]
        source, target = (one.environment["DATABASE_URL"] for one in (moved, loaded))
        dump = [postgres.programs / "pg_dump", "-Fc", "-f", folder / "dump", source]
        load = [postgres.programs / "pg_restore", "-1", "-d", target, folder / "dump"]
        print(f"{'pg_dump':40}{cost(moved, dump)}")
        print(f"{'Baseline: pg_restore of the same rows':40}{cost(loaded, load)}")


def stock(site: Site, games: int) -> None:
    """Play one game and copy it. Each copy brings a guest with a login; one in ten never plays."""
    game, ada, bo = begin_game(site, start=LADDER[0], target=LADDER[-1])
    with connected(game, ada, bo) as sockets:
        for turn, (after, word) in enumerate(pairwise(LADDER)):
            sockets[turn % 2].play(after, word)
    site.kill()
    with closing(sqlite3.connect(site.folder / "ladder.sqlite3")) as database, database:
        database.execute(
            "CREATE TEMP TABLE copies AS WITH RECURSIVE c(n) AS "
            f"(SELECT 1 UNION SELECT n + 1 FROM c WHERE n < {games - 1}) "
            "SELECT n, hex(randomblob(8)) AS token FROM c"
        )

        def copy(table: str, where: str = "TRUE", **changed: str) -> None:
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, f'"{name}"') for name in names)
            database.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} WHERE {where}"
            )

        random = "hex(randomblob(16))"
        copy("players_player", "id = 1", id="n + 2", username="token", password=random)
        copy("django_session", "django_session.rowid = 1", session_key=random)
        copy("play_game", id="token")
        player = "iif(number = 1, 1, iif(n % 10, n + 2, 2))"
        copy("play_seat", id="2 * n + id", game_id="token", player_id=player, presence="'gone'")
        copy("play_move", id="NULL", game_id="token")
        copy("play_receipt", id="NULL", seat_id="2 * n + seat_id", command_id=random)
    site.start()
    time.sleep(2)  # for the server's own first clean-up to pass


def while_playing(site: Site, name: str, command: list) -> None:
    """Run the command while a player keeps moving, and time those moves too."""
    player, waits = site.visitor(), []
    game = player.make_game(**puzzle(mode="solo"))
    with connected(game, player) as [socket], ThreadPoolExecutor() as threads:
        running = threads.submit(cost, site, command)
        while not running.done():
            began = time.perf_counter()
            socket.play("cat", "cot")
            waits.append(1000 * (time.perf_counter() - began))
            socket.ask("undo", after="cot")
            time.sleep(0.02)
    waits.sort()
    moves = f"a move: median {waits[len(waits) // 2]:.0f} ms, slowest {waits[-1]:.0f} ms"
    print(f"{name:40}{running.result()}   {moves}", flush=True)


def alone(site: Site, name: str, *arguments: object) -> None:
    print(f"{name:40}{cost(site, [site.command, *arguments])}", flush=True)


def cost(site: Site, command: list) -> str:
    began = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-c", PEAK, *command], env=site.environment)
    megabytes = int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{time.perf_counter() - began:6.1f} s {megabytes:5.0f} MB"


if __name__ == "__main__":
    main()
