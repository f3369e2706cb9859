"""Making an unpacked database the site's SQLite file."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from ladder_site.storage.backups.tables import HAS_DATA, IN_USE, has_data
from ladder_site.storage.data_folder import KEY_FILE, move_into_place


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()


def check(replace: bool) -> bool:
    """Refuse if the site cannot take a backup. Returns whether it has anything to lose."""
    if connection.is_in_memory_db():  # type: ignore[attr-defined]  # SQLite's own
        raise CommandError("DATABASE_URL names a database in memory. Unset it.")
    if not database_file().exists():
        return False
    try:
        with _alone():
            pass
        occupied, problem = has_data(), HAS_DATA
    except DatabaseError as error:
        occupied = True
        problem = f"This site's database cannot be read: {error}. Add --replace to set it aside."
    finally:
        connection.close()
    if occupied and not replace:
        raise CommandError(problem)
    return occupied


def install(unpacked: Path, replace: bool) -> Path | None:
    """Returns the folder that keeps what was replaced, if anything was."""
    live, occupied = database_file(), check(replace)
    side_files = [Path(f"{live}{ending}") for ending in ("-wal", "-shm", "-journal")]
    with _alone():
        kept = _keep([live, *side_files, settings.LADDER_DATA_DIR / KEY_FILE]) if occupied else None
        for path in side_files:  # SQLite would play an old log over the new database
            path.unlink(missing_ok=True)
        move_into_place(unpacked, live)
    return kept


@contextmanager
def _alone() -> Iterator[None]:
    """In WAL mode every open connection locks part of these files, damaged though they may be."""
    with ExitStack() as files:
        for path in filter(Path.exists, (database_file(), Path(f"{database_file()}-shm"))):
            file = files.enter_context(path.open("r+b"))
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise CommandError(IN_USE) from None
        yield


def _keep(paths: list[Path]) -> Path:
    prefix = f"replaced-{timezone.localdate()}-"
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=database_file().parent))
    for path in filter(Path.exists, paths):
        try:
            os.link(path, folder / path.name)
        except OSError:  # another disk, or one without links
            shutil.copy(path, folder)
    return folder
