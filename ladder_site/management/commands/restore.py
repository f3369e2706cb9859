import signal
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import psycopg
from django.core.management import BaseCommand, CommandError
from django.db import Error

from games.play.models import Game
from games.players.models import Player
from ladder_site.storage.backups.archive import UnusableBackup
from ladder_site.storage.backups.errors import SiteNotReady
from ladder_site.storage.backups.restore import restore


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
            manifest, old_site = restore(file, replace)
        except UnusableBackup as error:
            raise _refusal(f"{file} cannot be used. {error}") from error
        except SiteNotReady as error:
            raise _refusal(str(error)) from error
        except OSError as error:
            raise _refusal(f"{error.filename or 'The disk'}: {error.strerror}.") from error
        except (Error, psycopg.Error) as error:
            raise _refusal(f"Cannot use the database: {error}") from error
        self.stdout.write(
            f"Restored the site as it was at {manifest.made_at:%Y-%m-%d %H:%M %Z}. "
            f"Games: {Game.objects.count():,}. Players: {Player.objects.count():,}."
        )
        if old_site:
            self.stdout.write(f"The data that it replaced is in {old_site}.")


def _refusal(problem: str) -> CommandError:
    return CommandError(f"Nothing was restored. {problem}", returncode=2)
