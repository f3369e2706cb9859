"""Writing a backup of the site's SQLite database, while games are played."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from ladder_site.storage.backups import archive
from ladder_site.storage.backups.upgrade import damage_in
from ladder_site.storage.data_folder import draft_folder, move_into_place


class DamagedDatabase(Exception):
    """A backup that could not be restored must not replace one that can."""


@contextmanager
def sound_copy(beside: Path) -> Iterator[Path]:
    """The database at one moment, in a draft folder."""
    with draft_folder(beside) as folder, connection.cursor() as cursor:
        copy = folder / "copy"
        cursor.execute("PRAGMA synchronous=OFF")  # moves would queue behind the copy's sync
        try:
            # One read transaction, which in WAL mode stops no writer. Unlike a copy of the pages,
            # it leaves behind what deleted accounts once held.
            cursor.execute("VACUUM INTO %s", [str(copy)])
        finally:
            cursor.execute("PRAGMA synchronous=FULL")  # closing may write the site's log back
        if damage := damage_in(copy):
            raise DamagedDatabase(f"{connection.settings_dict['NAME']} is damaged: {damage}")
        yield copy


def save(copy: Path, target: Path) -> None:
    draft = copy.with_name("draft")
    archive.pack(draft, copy, str(settings.SECRET_KEY))
    move_into_place(draft, target)
