import shutil
import signal
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import BaseCommand, CommandError
from django.db import Error, connection

from games.realtime.outages import is_out_of_room
from ladder_site.storage.backups import archive
from ladder_site.storage.backups.saving import DamagedDatabase, save, sound_copy
from ladder_site.storage.data_folder import KEY_FILE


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
        live, target = Path(connection.settings_dict["NAME"]).resolve(), file.resolve()
        try:
            _check(live, file, overwrite)
            _save(target)
        except DamagedDatabase as error:
            raise _refusal(f"{error}. Keep your earlier backups.") from error
        except archive.UnusableBackup as error:
            raise _refusal(f"{file} exists and is not a backup. Choose another name.") from error
        except OSError as error:
            raise _refusal(f"Cannot write {file}: {error.strerror}.") from error
        except Error as error:
            if is_out_of_room(error):
                raise _refusal(_lack_of_room(live, target)) from error
            raise _refusal(f"Cannot copy {live} into {target.parent}: {error}.") from error
        if options["verbosity"]:
            megabytes = file.stat().st_size / 1e6
            self.stdout.write(f"Saved {file} ({megabytes:,.2f} MB). Keep it private.")


def _check(live: Path, file: Path, overwrite: bool) -> None:
    if connection.vendor != "sqlite":
        raise _refusal(
            "This site is on PostgreSQL: use pg_dump, and keep a copy of the secret key."
        )
    if not live.exists():
        raise _refusal(f"There is no site at {live}. Set LADDER_DATA_DIR as the server has it.")
    if file.exists():
        with archive.opened(file):
            pass
        if not overwrite:
            raise _refusal(f"{file} exists. Choose another name, or add --overwrite.")


def _save(target: Path) -> None:
    with sound_copy(target.parent) as copy:
        if not _key_fits():
            raise _refusal(
                "This is not the secret key that signed the latest cookie, so guests would lose "
                "their games in a restore. Set LADDER_SECRET_KEY as the server has it. If the key "
                "has just been changed, sign in once first."
            )
        save(copy, target)


def _key_fits() -> bool:
    if not (newest := Session.objects.order_by("expire_date").last()):
        return True
    if not (settings.LADDER_SECRET_KEY or (settings.LADDER_DATA_DIR / KEY_FILE).exists()):
        return False  # without reading SECRET_KEY, which would make a new one
    try:
        signing.loads(newest.session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True


def _lack_of_room(live: Path, target: Path) -> str:
    """SQLite does not say which file it failed to write, and it writes beside the site's too."""
    folders = dict.fromkeys([target.parent, live.parent])
    free = " and ".join(
        f"{shutil.disk_usage(each).free / 1e6:,.1f} MB in {each}" for each in folders
    )
    return (
        "A disk is full, or a quota or a limit on file sizes was reached. "
        f"The site takes {live.stat().st_size / 1e6:,.1f} MB. Free: {free}."
    )


def _refusal(problem: str) -> CommandError:
    return CommandError(f"No backup was made. {problem}", returncode=2)
