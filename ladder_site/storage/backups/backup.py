"""Making a backup while the site is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core import signing

from ladder_site.storage.backups import archive
from ladder_site.storage.backups.errors import WRONG_KEY, SiteNotReady
from ladder_site.storage.backups.upgrade import damage_in
from ladder_site.storage.data_folder import (
    KEY_FILE,
    draft_folder,
    make_private_file,
    move_into_place,
)


def make_backup(database: Path, target: Path) -> None:
    """Raises SiteNotReady, since a backup that cannot be restored must not replace one that can."""
    with draft_folder(target.parent) as folder:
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
        if damage := damage_in(copy):
            raise SiteNotReady(f"{database} is damaged: {damage}. Keep your earlier backups.")
        if not _key_fits(copy):
            raise SiteNotReady(WRONG_KEY)
        make_private_file(draft)
        with draft.open("wb") as file:
            archive.pack(file, copy, str(settings.SECRET_KEY))
        move_into_place(draft, target)


def _key_fits(database: Path) -> bool:
    with closing(sqlite3.connect(database)) as copy:
        query = "SELECT session_data FROM django_session ORDER BY expire_date DESC LIMIT 1"
        newest = copy.execute(query).fetchone()
    if newest is None:
        return True
    if not (settings.LADDER_SECRET_KEY or (settings.LADDER_DATA_DIR / KEY_FILE).exists()):
        return False  # without reading the setting, which would make a new key
    try:
        signing.loads(newest[0], salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True
