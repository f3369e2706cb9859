import signal
import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from ladder_site.storage.backups.archive import is_backup
from ladder_site.storage.backups.backup import make_backup
from ladder_site.storage.backups.errors import SiteNotReady
from ladder_site.storage.backups.into_sqlite import database_file


class Command(BaseCommand):
    help = "Saves a SQLite site and its secret key in one file, even while games are played."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="The backup to write, such as ladder.zip.")
        parser.add_argument(
            "--overwrite", action="store_true", help="Replace FILE if it is an earlier backup."
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no draft is left
        try:
            if not (problem := _obstacle(file, overwrite)):
                make_backup(database_file(), file.resolve())
        except SiteNotReady as error:
            problem = str(error)
        except OSError as error:
            problem = f"Cannot write {file}: {error.strerror}."
        except sqlite3.Error as error:
            problem = f"Cannot copy {database_file()} into {file.resolve().parent}: {error}."
        if problem:
            raise CommandError(f"No backup was made. {problem}", returncode=2)
        if options["verbosity"]:
            self.stdout.write(
                f"Saved {file} ({file.stat().st_size / 1e6:,.2f} MB). Keep it private."
            )


def _obstacle(file: Path, overwrite: bool) -> str | None:
    if connection.vendor != "sqlite":
        return "This site is on PostgreSQL: use pg_dump, and keep a copy of the secret key."
    if not database_file().exists():
        return f"There is no site at {database_file()}. Set LADDER_DATA_DIR as the server has it."
    if file.exists() and not is_backup(file):
        return f"{file} exists and is not a backup. Choose another name."
    if file.exists() and not overwrite:
        return f"{file} exists. Choose another name, or add --overwrite."
    return None
