"""Django's PostgreSQL backend and pool, with three changes that tests/servers/ needs.

Each is compared with the stock backend, given the same pool and CONN_HEALTH_CHECKS.

- The check of a connection has a timeout. With a silent server a request fails in 3 s; stock, it
  still hung after 60 s. See test_a_database_that_falls_silent_hangs_no_caller.
- Once one caller has waited in vain, the next wait less. In an outage 40 requests are answered in
  0.6 s; stock, in 8.9 s. See test_in_an_outage_a_queue_of_callers_does_not_wait_one_by_one.
- A server's idle transaction is ended after 10 s. Stock, a frozen process keeps its games locked
  for as long as it is frozen. See test_a_process_that_freezes_does_not_keep_its_games_locked.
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
