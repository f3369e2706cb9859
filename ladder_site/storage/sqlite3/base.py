"""Django's SQLite backend, making the file and its folder on first connection."""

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
        return connection
