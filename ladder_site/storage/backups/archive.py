"""The backup file: a zip, whose checksums find damage that SQLite's own checks cannot.

Every later release has to read what this one writes.
"""

import datetime as dt
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import IO

from pydantic import AwareDatetime, BaseModel

FORMAT = 1
MANIFEST, KEY, DATABASE = "word-ladder.json", "secret_key", "ladder.sqlite3"
NEWER = "It was made by a newer release of Word Ladder. Upgrade this one first."

_LONGEST_TEXT = 2**16
_ZIP_MARK, _SQLITE_MARK = b"PK\x03\x04", b"SQLite format 3\0"


class UnusableBackup(Exception):
    """The message says what is wrong with the file."""


class _Versioned(BaseModel):
    format: int


class Manifest(_Versioned):
    release: str
    made_at: AwareDatetime


def pack(file: IO[bytes], database: Path, key: str) -> None:
    now = dt.datetime.now(dt.UTC)
    manifest = Manifest(format=FORMAT, release=version("word-ladder"), made_at=now)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(MANIFEST, manifest.model_dump_json())
        archive.writestr(KEY, key)
        archive.write(database, DATABASE)


def unpack(path: Path, database: Path) -> tuple[Manifest, str]:
    """Write out the database, and return the manifest and the secret key."""
    with _opened(path) as archive, database.open("wb") as copy:
        with _reading():
            manifest = _text(archive, MANIFEST)
            if _Versioned.model_validate_json(manifest).format > FORMAT:
                raise UnusableBackup(NEWER)
            found = Manifest.model_validate_json(manifest), _text(archive, KEY)
            size = archive.getinfo(DATABASE).file_size
        if size > shutil.disk_usage(database.parent).free:
            raise UnusableBackup(
                f"It unpacks to {size / 1e6:,.0f} MB, more than the disk has free."
            )
        copy.writelines(_pieces(archive, DATABASE))
    return found


def is_backup(path: Path) -> bool:
    try:
        with _opened(path):
            return True
    except UnusableBackup:
        return False


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    if not path.is_file():
        raise UnusableBackup("It is not a file." if path.exists() else "There is no such file.")
    with path.open("rb") as file:
        head = file.read(len(_SQLITE_MARK))
        if head == _SQLITE_MARK:
            raise UnusableBackup("It is a bare SQLite database, not a file from `ladder backup`.")
        with _reading():
            archive = zipfile.ZipFile(file) if head.startswith(_ZIP_MARK) else None
        if archive is None or MANIFEST not in archive.namelist():
            raise UnusableBackup("It is not a Word Ladder backup, which `ladder backup` makes.")
        yield archive


def _text(archive: zipfile.ZipFile, name: str) -> str:
    with archive.open(name) as member:
        text = member.read(_LONGEST_TEXT).decode()
        if member.read(1) or not text.strip():
            raise ValueError(name)
    return text


def _pieces(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    with _reading(), archive.open(name) as member:
        while piece := member.read(2**20):
            yield piece


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except UnusableBackup:
        raise
    except Exception as error:  # zipfile and its codecs have a dozen ways to say so
        raise UnusableBackup("It is damaged, or cut short. Use another copy.") from error
