"""Django's SQLite backend, making the file and its folder on first connection.

The stock backend cannot open a file whose folder is missing, and makes one that every user can
read (0644). Settings cannot make them, since `solve` writes nothing to disk. See
test_djangos_own_commands_make_a_private_database in tests/site/test_settings.py.
"""

from pathlib import Path
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

from ladder_site.storage.data_folder import make_private_file


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        if not self.is_in_memory_db():
            make_private_file(Path(conn_params["database"]))
        connection: Connection = super().get_new_connection(conn_params)
        # A plain fsync on macOS leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync=ON")
        return connection
