"""Making a backup while the site is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from ladder_site.backups import archive
from ladder_site.data_folder import make_private_file, move_into_place, workshop


def make_backup(database: Path, target: Path) -> bool:
    """Returns whether the saved key is the one that the site's cookies were signed with."""
    with workshop(target.parent) as folder:
        copy, draft = folder / "copy", folder / "draft"
        make_private_file(copy)
        with closing(sqlite3.connect(f"{database.as_uri()}?mode=rw", 20, uri=True)) as live:
            live.execute("PRAGMA synchronous=OFF")  # moves would queue behind the copy's sync
            # One read transaction, which in WAL mode stops no writer. Unlike a copy of the pages,
            # it leaves behind what deleted accounts once held.
            try:
                live.execute("VACUUM INTO ?", [str(copy)])
            finally:
                live.execute("PRAGMA synchronous=FULL")  # closing may write the site's log back
        key_fits = _key_fits(copy)
        make_private_file(draft)
        with draft.open("wb") as file:
            archive.pack(file, copy, str(settings.SECRET_KEY))
        move_into_place(draft, target)
    return key_fits


def _key_fits(database: Path) -> bool:
    with closing(sqlite3.connect(database)) as copy:
        newest = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"
        try:
            for [signed] in copy.execute(newest):
                signing.loads(signed, salt=SessionStore().key_salt)
        except signing.BadSignature:
            return False
    return True
