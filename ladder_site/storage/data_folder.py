"""The data folder: made on first use, and readable by its owner alone."""

import os
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret_key"


def make_private_folder(path: Path) -> None:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(path, error) from error


def make_private_file(path: Path) -> None:
    """Create an empty file and its folder, unless it exists."""
    # Closing a second handle on a live SQLite file would drop this process's locks on it.
    if path.exists():
        return
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
    except OSError as error:
        raise _unusable(path, error) from error


@cache
def stored_secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            _publish(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise _unusable(path, error) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it to have a new key made.")
    return key


@contextmanager
def draft_folder(beside: Path) -> Iterator[Path]:
    """A private folder for drafts, on the same disk as the folder that they are meant for."""
    with tempfile.TemporaryDirectory(prefix=".ladder-draft-", dir=beside) as folder:
        yield Path(folder)


def move_into_place(draft: Path, path: Path) -> None:
    """After a power cut, `path` is either all of the draft, private, or what it was before."""
    draft.chmod(0o600)
    _sync(draft)
    draft.replace(path)
    with suppress(OSError):  # not every file system can sync a folder
        _sync(path.parent)


def _sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":  # where that leaves the data in the drive's cache
            import fcntl

            with suppress(OSError):  # not every file system can
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)


def _publish(path: Path, text: str) -> None:
    """Make the file appear whole. Of processes that start together, the first one's stands."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)


def _unusable(path: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use {path}: {error.strerror}. Set LADDER_DATA_DIR to a folder you can write to."
    )
