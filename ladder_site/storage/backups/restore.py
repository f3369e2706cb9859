"""Restoring a backup. The site is untouched until all of the file has been read and checked."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from ladder_site.storage.backups import archive, into_postgresql, into_sqlite
from ladder_site.storage.backups.errors import SiteNotReady
from ladder_site.storage.backups.upgrade import check_and_upgrade
from ladder_site.storage.data_folder import (
    KEY_FILE,
    draft_folder,
    make_private_file,
    make_private_folder,
    move_into_place,
)


def restore(file: Path, replace: bool) -> tuple[archive.Manifest, Path | None]:
    """Also returns where the old site is kept, if it is. Raises UnusableBackup or SiteNotReady."""
    on_sqlite = connection.vendor == "sqlite"
    site = into_sqlite if on_sqlite else into_postgresql
    site.check(replace)
    home = into_sqlite.database_file().parent if on_sqlite else settings.LADDER_DATA_DIR
    make_private_folder(home)
    with draft_folder(home) as folder:
        make_private_file(database := folder / archive.DATABASE)
        manifest, key = archive.unpack(file, database)
        with _taking_key(key, file):
            check_and_upgrade(database)
            return manifest, site.install(database, replace)


@contextmanager
def _taking_key(key: str, file: Path) -> Iterator[None]:
    """Make it the site's key if the block succeeds. By then only renaming is left to do."""
    if given := settings.LADDER_SECRET_KEY:
        if given != key:
            raise SiteNotReady(
                "LADDER_SECRET_KEY is not the backup's key, so every guest would lose their games. "
                f"Unset it, or set it to what `unzip -p {shlex.quote(str(file))} {archive.KEY}` "
                "prints."
            )
        yield
        return
    path: Path = settings.LADDER_DATA_DIR / KEY_FILE
    make_private_folder(path.parent)
    old_key = path.read_bytes().strip() if path.exists() else b""
    with draft_folder(path.parent) as folder:
        make_private_file(draft := folder / KEY_FILE)
        draft.write_text(key)
        yield
        if old_key not in (b"", key.encode()):  # another database may need it yet
            path.rename(f"{path}.replaced-{timezone.now():%Y%m%d-%H%M%S-%f}")
        move_into_place(draft, path)
