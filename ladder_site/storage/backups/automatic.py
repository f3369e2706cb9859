"""The backups that a SQLite site makes by itself: daily, and before a migration."""

import asyncio
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from games.cores import on_any_core
from ladder_site.storage.backups.saving import DamagedDatabase, save, sound_copy

logger = logging.getLogger(__name__)

KEPT = 7
SPARE_BYTES = 250_000_000  # left for play, even while a backup is being written
FIRST_AFTER_SECONDS = 60  # a start is busy enough, with every page reconnecting
LOOK_EVERY_SECONDS = 600
DAILY, MIGRATION = "daily", "before-migration"
_TIME = "%Y-%m-%d-%H%M%S-%f"

_last_failed = False


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    occasion: str

    @property
    def path(self) -> Path:
        return _folder() / f"{self.made_at.astimezone(UTC):{_TIME}}-{self.occasion}.zip"


@dataclass(frozen=True)
class Status:
    latest: Backup | None
    lacks_room: bool
    failed: bool


def are_made() -> bool:
    if not settings.LADDER_BACKUPS:
        return False
    return not connection.is_in_memory_db()  # type: ignore[attr-defined]  # SQLite's own


def status() -> Status:
    try:
        return Status(max(stored(), default=None), _bytes_lacking() > 0, _last_failed)
    except OSError:
        return Status(None, lacks_room=False, failed=True)


def stored() -> list[Backup]:
    """Oldest first. A file of any other name is somebody else's."""
    found = []
    for occasion in (DAILY, MIGRATION):
        for path in filter(Path.is_file, _folder().glob(f"*-{occasion}.zip")):
            with suppress(ValueError):
                made_at = datetime.strptime(path.name, f"{_TIME}-{occasion}.zip")  # noqa: DTZ007
                if (backup := Backup(made_at.replace(tzinfo=UTC), occasion)).path == path:
                    found.append(backup)
    return sorted(found)


async def back_up_daily() -> None:
    await asyncio.sleep(FIRST_AFTER_SECONDS)
    while are_made():
        await asyncio.to_thread(back_up_if_due)  # not the database's thread, where moves queue
        await asyncio.sleep(LOOK_EVERY_SECONDS)


@on_any_core()
def back_up_if_due() -> None:
    try:
        with _logging_failure(), _alone():
            now = timezone.now()
            if not any(now - timedelta(days=1) < each.made_at <= now for each in stored()):
                _back_up(DAILY)
    finally:
        connection.close()


def back_up_before_migrating() -> None:
    if are_made() and MigrationRecorder(connection).applied_migrations():
        with _logging_failure(), _alone():
            _back_up(MIGRATION)


def _back_up(occasion: str) -> None:
    drafts = _folder() / ".unfinished"
    shutil.rmtree(drafts, ignore_errors=True)  # of a process that was killed
    if (lacking := _bytes_lacking()) > 0:
        raise OSError(f"The disk needs {lacking / 1e6:,.0f} MB more room")
    earlier, new = stored(), Backup(timezone.now(), occasion)
    drafts.mkdir(mode=0o700)
    try:
        with sound_copy(drafts) as copy:
            save(copy, new.path)
    finally:
        shutil.rmtree(drafts, ignore_errors=True)
    logger.info("Saved the backup %s", new.path)
    # A migration that fails is tried again at every restart, which would push out all the rest.
    if [each.occasion for each in (*earlier[-2:], new)] == [MIGRATION] * 3:
        earlier.pop().path.unlink()
    for each in earlier[: 1 - KEPT]:
        each.path.unlink()


def _folder() -> Path:
    return Path(settings.LADDER_DATA_DIR) / "backups"


def _bytes_lacking() -> int:
    """The copy and its zip are on the disk together, and neither is larger than the database."""
    size = 0
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            size += Path(f"{connection.settings_dict['NAME']}{ending}").stat().st_size
    disk = next(filter(Path.exists, (_folder(), *_folder().parents)))
    return 2 * size + SPARE_BYTES - shutil.disk_usage(disk).free


@contextmanager
def _alone() -> Iterator[None]:
    """A second process waits here, and then finds the first one's backup."""
    _folder().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _folder().mkdir(mode=0o700, exist_ok=True)
    handle = os.open(_folder(), os.O_RDONLY)
    try:
        locks.lock(handle, locks.LOCK_EX)
        yield
    finally:
        os.close(handle)


@contextmanager
def _logging_failure() -> Iterator[None]:
    """Once, however long it lasts. The site goes on without the backup."""
    global _last_failed
    try:
        yield
    except (OSError, Error, DamagedDatabase) as error:
        if not _last_failed:
            logger.error("No backup was made, and the earlier ones are kept. %s", error)
        _last_failed = True
    else:
        _last_failed = False
