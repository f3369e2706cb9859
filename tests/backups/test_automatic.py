"""The backups that a SQLite site makes by itself."""

import asyncio
import shutil
import threading
import zipfile
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.realtime.database import in_database
from ladder_site import background
from ladder_site.storage.backups import automatic, saving
from ladder_site.storage.backups.automatic import DAILY, MIGRATION, Backup
from tests.backups.support import OLDER_SCHEMA
from tests.support.site import Site
from tests.support.waiting import at_once

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    settings.LADDER_DATA_DIR = tmp_path
    monkeypatch.setattr(automatic, "_last_failed", False)
    return tmp_path / "backups"


def earlier(*hours_ago):
    backups = [Backup(timezone.now() - timedelta(hours=hours), DAILY) for hours in hours_ago]
    for backup in backups:
        backup.path.parent.mkdir(exist_ok=True)
        backup.path.write_text("an earlier backup")
    return backups


def a_week():
    return earlier(*range(169, 24, -24))


def errors(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


def test_those_who_look_together_make_one_private_backup(folder):
    at_once(automatic.back_up_if_due, automatic.back_up_if_due)

    [path] = folder.iterdir()
    assert zipfile.ZipFile(path).namelist() == ["word-ladder.json", "secret_key", "ladder.sqlite3"]
    assert (folder.stat().st_mode & 0o777, path.stat().st_mode & 0o777) == (0o700, 0o600)
    assert not automatic.status().failed


@pytest.mark.parametrize(("hours_ago", "count"), [(23, 1), (25, 2), (-1000, 2)])
def test_one_is_due_unless_one_is_from_the_last_day(hours_ago, count):
    earlier(hours_ago)

    automatic.back_up_if_due()

    assert len(automatic.stored()) == count


def test_seven_are_kept_and_so_is_every_other_file(folder):
    week = a_week()
    others = {folder / name for name in ("mine.zip", "my-daily.zip", "2020-1-1-000000-0-daily.zip")}
    for path in others:
        path.touch()
    (folder / ".unfinished" / "left by a kill").mkdir(parents=True)

    automatic.back_up_if_due()

    *kept, new = automatic.stored()
    assert kept == week[1:]
    assert set(folder.iterdir()) == others | {each.path for each in (*kept, new)}


def test_a_migration_that_keeps_failing_does_not_push_out_the_rest():
    week = a_week()
    automatic.back_up_before_migrating()
    first = automatic.stored()[-1]

    for _ in range(7):
        automatic.back_up_before_migrating()

    assert automatic.stored()[:-1] == [*week[2:], first]


def test_without_room_none_is_made_and_that_is_said_once(monkeypatch, caplog, admin_client, folder):
    week = a_week()
    with monkeypatch.context() as patch:
        cramped = shutil.disk_usage(folder)._replace(free=automatic.SPARE_BYTES + 1000)
        patch.setattr(shutil, "disk_usage", lambda _: cramped)
        automatic.back_up_if_due()
        automatic.back_up_if_due()
        page = admin_client.get("/admin/").text

    assert automatic.stored() == week
    [logged] = errors(caplog)
    assert "more room" in logged
    assert "too little room" in page
    assert week[-1].path.name in page

    automatic.back_up_if_due()
    page = admin_client.get("/admin/").text
    assert "errornote" not in page
    assert automatic.stored()[-1].path.name in page


def test_a_damaged_database_costs_no_earlier_backup(monkeypatch, caplog, admin_client, folder):
    week = a_week()
    monkeypatch.setattr(saving, "damage_in", lambda _: "row 1 is missing")

    automatic.back_up_if_due()

    assert sorted(folder.iterdir()) == [each.path for each in week]
    assert "is damaged: row 1 is missing" in errors(caplog)[0]
    assert "backup failed" in admin_client.get("/admin/").text


def test_the_server_makes_one_while_the_databases_thread_is_free(monkeypatch):
    begun, go_on, loops = threading.Event(), threading.Event(), []

    def save(copy, target):
        begun.set()
        assert go_on.wait(5)
        saving.save(copy, target)

    async def serve():
        loop = asyncio.create_task(automatic.back_up_daily())
        assert await asyncio.to_thread(begun.wait, 5)
        await in_database(go_on.set)
        loop.cancel()

    monkeypatch.setattr(automatic, "FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(automatic, "save", save)
    monkeypatch.setattr(background, "repeat", lambda work, pause: loops.append(work))
    background.start.__wrapped__()
    asyncio.run(serve())

    assert automatic.back_up_daily in loops
    assert [each.occasion for each in automatic.stored()] == [DAILY]


def test_turned_off_none_is_made_or_spoken_of(settings, monkeypatch, admin_client, folder):
    def spoken_of():
        privacy, front = (admin_client.get(path).text for path in ("/privacy", "/admin/"))
        return "up to a week or so" in privacy, "no backup yet" in front

    assert spoken_of() == (True, True)
    settings.LADDER_BACKUPS = False
    monkeypatch.setattr(automatic, "FIRST_AFTER_SECONDS", 0)

    automatic.back_up_before_migrating()
    asyncio.run(asyncio.wait_for(automatic.back_up_daily(), 5))

    assert spoken_of() == (False, False)
    assert not folder.exists()


def test_migrate_backs_up_only_when_it_changes_something():
    call_command("migrate", verbosity=0)
    with connection.cursor() as cursor:
        for statement in OLDER_SCHEMA:
            cursor.execute(statement)
    call_command("migrate", "--plan", verbosity=0)
    with pytest.raises(SystemExit):
        call_command("migrate", "--check", verbosity=0)
    before = automatic.stored()

    call_command("migrate", verbosity=0)

    assert (before, [each.occasion for each in automatic.stored()]) == ([], [MIGRATION])


@pytest.mark.slow
def test_serve_backs_up_an_older_database_and_restoring_that_loses_no_backup(tmp_path, folder):
    site = Site(tmp_path / "site", DATABASE_URL="")
    site.run("migrate")
    assert not (site.folder / "backups").exists()
    for statement in (*OLDER_SCHEMA, "INSERT INTO auth_group (name) VALUES ('Before')"):
        site.sql(statement)
    a_week()
    folder = folder.rename(site.folder / "backups")

    with site:
        site.sql("UPDATE auth_group SET name = 'After' WHERE name = 'Before'")
    backups = sorted(folder.iterdir())
    site.run("restore", backups[-1], "--replace")

    assert backups[-1].name.endswith("-before-migration.zip")
    assert b"ratings_rating" not in zipfile.ZipFile(backups[-1]).read("ladder.sqlite3")
    assert site.sql("SELECT count(*) FROM auth_group WHERE name = 'Before'") == [(1,)]
    assert (len(backups), sorted(folder.iterdir())) == (7, backups)
