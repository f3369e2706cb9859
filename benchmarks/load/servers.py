"""The servers under load, each on a stock of games of its own."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil

from benchmarks.load.players import Pair
from benchmarks.load.scripts import Script
from tests.support.postgres_server import PostgresServer
from tests.support.redis_server import RedisServer
from tests.support.site import Site
from tests.support.waiting import free_port, is_listening, wait_until


@dataclass
class Server:
    ports: list[int]
    processes: list[psutil.Process]
    pairs: list[Pair]
    stored_moves: Callable[[], int] | None
    restart: Callable[[], None] | None = None
    sites: Sequence[Site] = ()
    database_log: Path | None = None

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self.processes)

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)


@contextmanager
def ladder(scripts: Sequence[Script], processes: int = 1, **settings: str) -> Iterator[Server]:
    with _stocked(scripts, **settings) as (site, pairs), ExitStack() as running:
        sites = [
            running.enter_context(Site(site.folder, site.command, **site.environment))
            for _ in range(processes)
        ]
        watched = [psutil.Process(each.process.pid) for each in sites]
        ports = [each.port for each in sites]
        yield Server(
            ports, watched, pairs, partial(_count_moves, site), partial(_restart, sites[0]), sites
        )


@contextmanager
def on_postgresql_and_redis(scripts: Sequence[Script], **settings: str) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        PostgresServer(Path(folder)) as postgres,
        RedisServer(Path(folder)) as redis,
        ladder(
            scripts, 2, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url, **settings
        ) as server,
    ):
        server.database_log = postgres.log
        yield server


@contextmanager
def baseline(name: str, scripts: Sequence[Script]) -> Iterator[Server]:
    port = free_port()
    daphne = [sys.executable, "-m", "daphne", "--verbosity", "0", "--port", str(port)]
    with (
        _stocked(scripts) as (site, pairs),
        subprocess.Popen([*daphne, f"benchmarks.load.baselines:{name}"], env=site.environment) as p,
    ):
        try:
            wait_until(lambda: is_listening(port))
            stored = None if name == "relay" else lambda: _count_moves(site)
            yield Server([port], [psutil.Process(p.pid)], pairs, stored)
        finally:
            p.kill()


@contextmanager
def _stocked(scripts: Sequence[Script], **settings: str) -> Iterator[tuple[Site, list[Pair]]]:
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "data"), **settings)
        order = Path(folder, "games.json")
        order.write_text(json.dumps(scripts))
        site.run("migrate")
        site.shell(f"from benchmarks.load.stock import stock; stock({str(order)!r})")
        stored = zip(scripts, json.loads(order.read_text()), strict=True)
        yield site, [Pair(script, game_id, sessions) for script, (game_id, *sessions) in stored]


def _restart(site: Site) -> None:
    site.process.terminate()
    site.process.wait()
    site.kill()
    site.start()


def _count_moves(site: Site) -> int:
    return site.sql("SELECT COUNT(*) FROM play_move")[0][0]
