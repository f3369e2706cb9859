"""Database work for sockets and loops, in one hop off the event loop.

Channels' `database_sync_to_async` reopens SQLite for every call, and runs everything in one
thread even on PostgreSQL.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import OperationalError, connection

from games.realtime.outages import DATABASE
from games.web.errors import DATABASE_AWAY

T = TypeVar("T")
Args = TypeVarTuple("Args")

ONE_WRITER = connection.vendor == "sqlite"
_threads = ThreadPoolExecutor(1 if ONE_WRITER else 4, thread_name_prefix="database")
_failures = 0


async def in_database(work: Callable[[*Args], T], *args: *Args) -> T:
    """Work that was queueing when the database failed fails too, without a wait of its own."""
    failures_before = _failures

    def run() -> T:
        global _failures
        if _failures != failures_before:
            raise OperationalError("The database failed while this was waiting its turn.")
        try:
            return work(*args)
        except DATABASE_AWAY as error:
            _failures += 1
            DATABASE.failed(error)
            raise
        finally:
            # A pooled connection goes back, to be checked before its next use.
            if not ONE_WRITER:
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
