"""Django's PostgreSQL backend, with a pool that fails fast in an outage and recovers at once.

The check that CONN_HEALTH_CHECKS turns on waits for ever on a hung server, and after a restart it
finds the dead connections one by one, with ever longer sleeps between.
"""

import select
from typing import Any

from django.db.backends.postgresql import base
from psycopg import Connection, OperationalError
from psycopg.pq import ExecStatus
from psycopg_pool import ConnectionPool, PoolTimeout

from ladder_site.storage.postgresql.options import WAIT_SECONDS

_OUTAGE_WAIT_SECONDS = 0.1
_CHECK_MILLISECONDS = 1000


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: Connection[Any]) -> bool:
        changed: bool = super()._configure_connection(connection)  # type: ignore[misc]  # no stub
        # Not libpq's `options`, which poolers such as PgBouncer refuse.
        if seconds := self.settings_dict.get("IDLE_TRANSACTION_SECONDS"):
            connection.execute(f"SET idle_in_transaction_session_timeout = '{seconds:d}s'")
        return changed

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: ConnectionPool | None = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        try:
            connection = super().get_new_connection(conn_params)
            if not _answers(connection):
                pool.drain()  # the others have gone the same way
                connection.close()
                pool.putconn(connection)
                connection = super().get_new_connection(conn_params)
        except PoolTimeout:
            # Whoever is queueing behind this caller need not sit through the same wait.
            pool.timeout = _OUTAGE_WAIT_SECONDS
            raise
        pool.timeout = WAIT_SECONDS
        return connection


def _answers(connection: Connection[Any]) -> bool:
    """Send an empty query through libpq itself, since `execute` takes no timeout."""
    libpq, socket = connection.pgconn, select.poll()
    try:
        libpq.send_query(b"")
        socket.register(libpq.socket, select.POLLIN)
        while libpq.is_busy():
            if not socket.poll(_CHECK_MILLISECONDS):
                return False
            libpq.consume_input()
        results = [result.status for result in iter(libpq.get_result, None)]
    except OperationalError:
        return False
    return results == [ExecStatus.EMPTY_QUERY]
