"""The backup file: a zip, whose checksums find damage that SQLite's own checks cannot.

Every later release has to read what this one writes.
"""

import errno
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

FORMAT = 1
MANIFEST, KEY, DATABASE = "word-ladder.json", "secret_key", "ladder.sqlite3"
NEWER = "It was made by a newer release of Word Ladder. Upgrade this one first."
_NOT_A_BACKUP = "It is not a Word Ladder backup, which `ladder backup` makes."


class UnusableBackup(Exception):
    """The message says what is wrong with the file."""


def pack(file: Path | IO[bytes], database: Path, key: str) -> None:
    now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
    manifest = {"format": FORMAT, "release": version("word-ladder"), "made_at": now}
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest))
        archive.writestr(KEY, key)
        archive.write(database, DATABASE)


def unpack(path: Path, database: Path) -> tuple[datetime, str]:
    """Write out the database, and return when the backup was made and its secret key."""
    with opened(path) as archive:
        manifest = json.loads(_text(archive, MANIFEST))
        if manifest["format"] > FORMAT:
            raise UnusableBackup(NEWER)
        if (size := archive.getinfo(DATABASE).file_size) > shutil.disk_usage(database.parent).free:
            raise UnusableBackup(
                f"It unpacks to {size / 1e6:,.0f} MB, more than the disk has free."
            )
        with archive.open(DATABASE) as member, database.open("wb") as copy:
            shutil.copyfileobj(member, copy)
        return datetime.fromisoformat(manifest["made_at"]), _text(archive, KEY)


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    if not path.is_file():
        raise UnusableBackup("It is not a file." if path.exists() else "There is no such file.")
    with path.open("rb") as file:
        head = file.read(16)
    if head == b"SQLite format 3\0":
        raise UnusableBackup("It is a bare SQLite database, not a file from `ladder backup`.")
    if not head.startswith(b"PK\x03\x04"):
        raise UnusableBackup(_NOT_A_BACKUP)
    try:
        with ZipFile(path) as archive:
            if MANIFEST not in archive.namelist():
                raise UnusableBackup(_NOT_A_BACKUP)
            yield archive
    except Exception as error:  # zipfile and its codecs have a dozen ways to say so
        of_the_disk = isinstance(error, OSError) and error.errno not in (None, errno.EINVAL)
        if of_the_disk or isinstance(error, UnusableBackup):
            raise
        raise UnusableBackup("It is damaged, or cut short. Use another copy.") from error


def _text(archive: ZipFile, name: str) -> str:
    with archive.open(name) as member:
        text = member.read(2**16).decode()
        if member.read(1) or not text.strip():
            raise ValueError(name)
    return text
