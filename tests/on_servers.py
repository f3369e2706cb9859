"""Runs pytest, with these arguments, on a PostgreSQL and a Redis that last as long as it does."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress

from tests.support.postgres_server import PostgresServer, find_postgres
from tests.support.redis_server import RedisServer, find_redis
from tests.support.shared_servers import POSTGRES, REDIS


def main():
    if not (find_postgres() and find_redis()):
        return "These tests need PostgreSQL 15 or later (initdb) and Redis (redis-server)."
    with (
        tempfile.TemporaryDirectory(prefix="ladder-servers-") as folder,
        PostgresServer(folder, fsync=False) as postgres,
        RedisServer(folder) as redis,
    ):
        tests = subprocess.Popen(
            [sys.executable, "-m", "pytest", *sys.argv[1:]],
            env={**os.environ, POSTGRES: postgres.url, REDIS: redis.url},
            start_new_session=True,  # a group, so that nothing they start outlives them
        )
        for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, lambda *_: os.killpg(tests.pid, signal.SIGINT))
        status = tests.wait()
        with suppress(ProcessLookupError):
            os.killpg(tests.pid, signal.SIGKILL)
        return status


if __name__ == "__main__":
    sys.exit(main())
