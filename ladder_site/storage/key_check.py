"""Refusing to join running processes that have another secret key.

Each would take the other's sessions for forgeries, and guests would lose their games. A process
shows a mark of its key only while it lives, so stopping them all is enough to change the key.
"""

from contextlib import ExitStack
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.db import connection
from django.utils.crypto import salted_hmac

from ladder_site.storage.data_folder import make_private_file

_SALT = "ladder_site.peers"  # processes of different releases compare marks
_held_until_exit = ExitStack()


def check_same_key() -> None:
    """Call it before the first query, since PostgreSQL's connections carry the mark."""
    mark = f"ladder key {salted_hmac(_SALT, '', algorithm='sha256').hexdigest()[:8]}"
    eldest_mark = _in_a_file if connection.vendor == "sqlite" else _in_connection_names
    if eldest_mark(mark) != mark:
        raise ImproperlyConfigured(
            "Another process is serving this database with a different secret key. Give every "
            "process the same LADDER_SECRET_KEY. To change the key, stop them all first."
        )


def _in_a_file(mark: str) -> str:
    if connection.is_in_memory_db():  # type: ignore[attr-defined]  # SQLite's own
        raise ImproperlyConfigured("A database in memory cannot be served. Unset DATABASE_URL.")
    path = Path(f"{connection.settings_dict['NAME']}.running")
    make_private_file(path)
    file = _held_until_exit.enter_context(path.open("rb"))
    if locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
        path.write_text(mark)
    locks.lock(file, locks.LOCK_SH)
    return path.read_text()


def _in_connection_names(mark: str) -> str:
    connection.settings_dict["OPTIONS"]["application_name"] = mark
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT application_name FROM pg_stat_activity WHERE datname = current_database()"
            " AND starts_with(application_name, 'ladder key ')"
            " ORDER BY backend_start NULLS FIRST LIMIT 1"
        )
        return str(cursor.fetchone()[0])
