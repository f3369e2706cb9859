import shlex
import signal
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from pathlib import Path
from typing import Any

import psycopg
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error, connection
from django.utils import timezone

from games.play.models import Game
from games.players.models import Player
from ladder_site.storage.backups import archive, into_postgresql, into_sqlite
from ladder_site.storage.backups.upgrade import check_and_upgrade
from ladder_site.storage.data_folder import (
    KEY_FILE,
    draft_folder,
    make_private_folder,
    move_into_place,
)


class Command(BaseCommand):
    help = "Makes a backup the site's data: in SQLite, or in PostgreSQL where DATABASE_URL says so."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="A file from `ladder backup`.")
        parser.add_argument(
            "--replace", action="store_true", help="Go ahead although the site has data."
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no draft is left
        try:
            made_at, old_site = _restore(file, replace)
        except archive.UnusableBackup as error:
            raise _refusal(f"{file} cannot be used. {error}") from error
        except CommandError as error:
            raise _refusal(str(error)) from error
        except OSError as error:
            raise _refusal(f"{error.filename or 'The disk'}: {error.strerror}.") from error
        except (Error, psycopg.Error) as error:
            raise _refusal(f"Cannot use the database: {error}") from error
        self.stdout.write(
            f"Restored the site as it was at {made_at:%Y-%m-%d %H:%M %Z}. "
            f"Games: {Game.objects.count():,}. Players: {Player.objects.count():,}."
        )
        if old_site:
            self.stdout.write(f"The data that it replaced is in {old_site}.")


def _restore(file: Path, replace: bool) -> tuple[datetime, Path | None]:
    """The site is untouched until all of the file has been read and checked."""
    on_sqlite = connection.vendor == "sqlite"
    site = into_sqlite if on_sqlite else into_postgresql
    site.check(replace)
    home = into_sqlite.database_file().parent if on_sqlite else settings.LADDER_DATA_DIR
    make_private_folder(home)
    with draft_folder(home) as folder:
        made_at, key = archive.unpack(file, database := folder / archive.DATABASE)
        if settings.LADDER_SECRET_KEY not in ("", key):
            raise CommandError(
                "LADDER_SECRET_KEY is not the backup's key, so every guest would lose their games. "
                f"Unset it, or set it to what `unzip -p {shlex.quote(str(file))} {archive.KEY}` "
                "prints."
            )
        check_and_upgrade(database)
        with nullcontext() if settings.LADDER_SECRET_KEY else _storing(key):
            return made_at, site.install(database, replace)


@contextmanager
def _storing(key: str) -> Iterator[None]:
    """Make it the data folder's key if the block succeeds. By then only renaming is left to do."""
    path: Path = settings.LADDER_DATA_DIR / KEY_FILE
    make_private_folder(path.parent)
    old_key = path.read_bytes().strip() if path.exists() else b""
    with draft_folder(path.parent) as folder:
        (folder / KEY_FILE).write_text(key)
        yield
        if old_key not in (b"", key.encode()):  # another database may need it yet
            path.rename(f"{path}.replaced-{timezone.now():%Y%m%d-%H%M%S-%f}")
        move_into_place(folder / KEY_FILE, path)


def _refusal(problem: str) -> CommandError:
    return CommandError(f"Nothing was restored. {problem}", returncode=2)
