"""Django's PostgreSQL backend and pool, with five changes that tests/servers/ needs.

Each is compared with the stock backend, given the same pool and CONN_HEALTH_CHECKS.

- The check of a connection has a timeout, and is left out for one that has just answered. With a
  silent server a request fails in 3 s; stock, it still hung after 60 s.
  See test_a_database_that_falls_silent_hangs_no_caller.
- Once one caller has waited in vain, the next wait less. In an outage 40 requests are answered in
  0.6 s; stock, in 8.9 s. See test_in_an_outage_a_queue_of_callers_does_not_wait_one_by_one.
- A read-only database is an outage, and its connections are replaced. Stock, each move is a crash.
  See test_refused_writes.py.
- A server's idle transaction is ended after 10 s. Stock, a frozen process keeps its games locked
  for as long as it is frozen. See test_a_process_that_freezes_does_not_keep_its_games_locked.
- A server's query has a timeout. Stock, it waits for as long as PostgreSQL is frozen. See
  test_a_query_under_way_when_postgresql_freezes_times_out.

The last two hold once the settings have SERVING, since a migration or a restore may well be long.
"""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import Error
from psycopg_pool import ConnectionPool, PoolTimeout

from ladder_site.storage.postgresql.options import (
    IDLE_TRANSACTION_SECONDS,
    QUERY_SECONDS,
    WAIT_SECONDS,
)
from ladder_site.storage.postgresql.timeouts import TimedConnection

_OUTAGE_WAIT_SECONDS = 0.1
_CHECK_SECONDS = 1
# Not libpq's `options`, which poolers such as PgBouncer refuse.
_SET_TIMEOUTS = (
    f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s';"
    f"SET statement_timeout = '{QUERY_SECONDS}s'"
)


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: ConnectionPool[Any] | None = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        pool.connection_class = TimedConnection  # not in the settings, which import no driver
        try:
            connection = super().get_new_connection(conn_params)
            if not self._answers(connection):
                pool.drain()  # the others have gone the same way
                pool.putconn(connection)
                connection = super().get_new_connection(conn_params)
                self._answers(connection)  # if not, it is closed, and the first query says so
        except PoolTimeout:
            # Whoever is queueing behind this caller need not sit through the same wait.
            pool.timeout = _OUTAGE_WAIT_SECONDS
            raise
        pool.timeout = WAIT_SECONDS
        return connection

    def close(self) -> None:
        if self.pool and self.connection and self.connection.has_timed_out:
            # `atomic` connects again on its way out, and would sit through a check and a wait.
            self.pool.drain()
            self.pool.timeout = _OUTAGE_WAIT_SECONDS
        super().close()

    def _answers(self, connection: TimedConnection) -> bool:
        """Check a connection, with the query that sets its timeouts if it still lacks them."""
        # A server that is running cancels the query itself, and so leaves none behind.
        patience = QUERY_SECONDS + 1 if self.settings_dict.get("SERVING") else None
        query = "" if connection.patience == patience else _SET_TIMEOUTS
        if not query and connection.seems_well:
            return True
        connection.patience = _CHECK_SECONDS
        try:
            connection.autocommit = True
            connection.execute(query, prepare=False)
        except Error:
            connection.close()
            return False
        connection.patience = patience
        return True
