"""`ladder backup` and `ladder restore`, on SQLite."""

import shutil
import sqlite3
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.apps import apps

from ladder_site.storage.backups import archive
from ladder_site.storage.backups.upgrade import check_and_upgrade
from tests.backups.support import OLDER_SCHEMA, altered, assert_life_goes_on, contents, refusal
from tests.support.classic import connected, puzzle
from tests.support.site import Site

pytestmark = [pytest.mark.sqlite, pytest.mark.slow]
MANIFEST, KEY, DATABASE = "word-ladder.json", "secret_key", "ladder.sqlite3"


@pytest.fixture
def new(tmp_path):
    return Site(tmp_path / "new", DATABASE_URL="")


@pytest.fixture
def later(old, new):
    shutil.copytree(old.site.folder, new.folder)
    new.sql("UPDATE players_player SET name = 'Since the backup' WHERE name = 'Bo'")
    return new


@pytest.fixture
def occupied(later):
    (later.folder / KEY).write_text("another key")
    return later


def files(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def test_a_restored_site_has_every_row_and_its_players_carry_on(old, new):
    assert "Games: 4. Players: 3." in new.run("restore", old.backup).stdout

    before = contents(old.site)
    assert [table for table, rows in before.items() if not rows] == [], "Add a row to `lived_in`."
    assert contents(new) == before
    assert {path.stat().st_mode & 0o77 for path in (old.backup, *new.folder.iterdir())} == {0}
    with new:
        assert_life_goes_on(old, new)


def test_a_backup_taken_during_play_is_one_moment_and_a_running_site_is_not_restored(new, tmp_path):
    backup = tmp_path / "live.zip"
    with Site(new.folder, DATABASE_URL="", LADDER_RATE_LIMITS="off") as site:
        ada = site.visitor()
        game = ada.make_game(**puzzle(mode="solo"))
        with connected(game, ada) as [socket], ThreadPoolExecutor() as threads:
            socket.play("cat", "cot")
            saving = threads.submit(site.run, "backup", backup)
            while not saving.done():
                socket.play("cot", "dot")
                assert socket.ask("undo", after="dot")["ok"]
            assert saving.result().stderr == ""

            assert "The site is running" in refusal(site, "restore", backup, "--replace")
            socket.play("cot", "dot")

    with closing(sqlite3.connect(zipfile.ZipFile(backup).extract(DATABASE, tmp_path))) as saved:
        [[version, commands, moves]] = saved.execute(
            "SELECT version, (SELECT count(*) FROM play_receipt), (SELECT count(*) FROM play_move) "
            "FROM play_game"
        )
    assert commands > 1
    assert (version, moves) == (commands + 1, 2 - commands % 2)

    site.run("restore", backup, "--replace")  # over the log that `kill -9` left
    assert site.sql("SELECT version FROM play_game") == [(version,)]


def test_a_backup_does_not_wait_for_a_writer_nor_take_its_unfinished_work(old, later, tmp_path):
    with closing(sqlite3.connect(later.folder / DATABASE)) as writer:
        writer.execute("DELETE FROM play_move")
        later.run("backup", tmp_path / "b.zip")

    later.folder = tmp_path
    zipfile.ZipFile(tmp_path / "b.zip").extract(DATABASE, tmp_path)
    assert contents(later)["play_move"] == contents(old.site)["play_move"]


def test_a_backup_overwrites_only_a_backup_and_only_if_told_to(old, later):
    earlier = shutil.copy(old.backup, later.folder)
    before = files(later.folder)

    assert "add --overwrite" in refusal(later, "backup", earlier)
    assert "not a backup" in refusal(later, "backup", later.folder / DATABASE, "--overwrite")
    assert "Cannot write" in refusal(later, "backup", later.folder / "no" / "b.zip")
    assert files(later.folder) == before

    later.run("backup", earlier, "--overwrite")
    assert b"Since the backup" in zipfile.ZipFile(earlier).read(DATABASE)
    assert files(later.folder).keys() == before.keys()


def test_a_disk_that_fills_up_costs_neither_the_site_nor_the_last_backup(old, later, tmp_path):
    earlier = shutil.copy(old.backup, later.folder)
    before, cramped = files(later.folder), tmp_path / "cramped"
    cramped.write_text(f'#!/bin/sh\nulimit -f 200; exec "{later.command}" "$@"')
    cramped.chmod(0o700)
    later.command = cramped

    assert "No backup was made. A disk is full" in refusal(later, "backup", earlier, "--overwrite")
    assert "File too large" in refusal(later, "restore", earlier, "--replace")
    assert files(later.folder) == before


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda folder: (folder / KEY).write_text("another key"), "Set LADDER_SECRET_KEY"),
        (lambda folder: (folder / KEY).unlink(), "Set LADDER_SECRET_KEY"),
        (lambda folder: break_an_index(folder / DATABASE), "is damaged"),
    ],
    ids=["another key", "no key", "damage"],
)
def test_a_backup_that_could_not_be_restored_does_not_replace_the_last(old, later, harm, cause):
    earlier = shutil.copy(old.backup, later.folder)
    harm(later.folder)
    before = files(later.folder)

    assert cause in refusal(later, "backup", earlier, "--overwrite")
    assert files(later.folder) == before


def break_an_index(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(";".join(BROKEN_INDEX))


def test_a_mistyped_data_folder_is_not_backed_up_as_an_empty_site(new, tmp_path):
    assert "There is no site at" in refusal(new, "backup", tmp_path / "b.zip")
    assert files(tmp_path) == {}


def test_a_site_with_data_is_replaced_only_if_told_to_and_is_kept(old, occupied, tmp_path):
    before, rows = files(occupied.folder), contents(occupied)
    (cut := tmp_path / "cut.zip").write_bytes(old.backup.read_bytes()[:-100])

    assert "Add --replace" in refusal(occupied, "restore", old.backup)
    assert "cut.zip cannot be used. It is damaged" in refusal(occupied, "restore", cut, "--replace")
    keyed = Site(occupied.folder, DATABASE_URL="", LADDER_SECRET_KEY="another key")
    assert "not the backup's key" in refusal(keyed, "restore", old.backup, "--replace")
    assert files(occupied.folder) == before

    said = occupied.run("restore", old.backup, "--replace").stdout
    [kept] = occupied.folder.glob("replaced-*")
    assert str(kept) in said
    assert contents(occupied) == contents(old.site)
    assert files(occupied.folder)[KEY] == files(old.site.folder)[KEY]
    assert (contents(Site(kept, DATABASE_URL="")), files(kept)[KEY]) == (rows, b"another key")


def test_a_site_whose_database_is_ruined_can_be_restored(old, occupied):
    (occupied.folder / DATABASE).write_bytes(b"ruined" * 1000)

    assert "cannot be read" in refusal(occupied, "restore", old.backup)
    occupied.run("restore", old.backup, "--replace")

    assert contents(occupied) == contents(old.site)


def test_an_older_schema_is_migrated_into_a_site_that_was_only_visited(old, tmp_path):
    with Site(tmp_path / "visited", DATABASE_URL="") as visited:
        visited.visitor()
    its_key = files(visited.folder)[KEY]

    visited.run("restore", altered(old.backup, tmp_path / "older.zip", *OLDER_SCHEMA))

    assert contents(visited) == contents(old.site) | {"ratings_rating": []}
    assert [path.read_bytes() for path in visited.folder.glob(f"{KEY}.*")] == [its_key]


def flipped(data, place):
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


def flipped_where_it_matters(packed):
    """Now and then a flipped bit only points at another copy of the same bytes."""

    def database_in(data):
        with suppress(zlib.error):
            return zlib.decompress(data[data.index(DATABASE.encode()) + len(DATABASE) :], wbits=-15)

    whole = database_in(packed)
    assert whole.startswith(b"SQLite")
    tries = (flipped(packed, place) for place in range(5000, 6000))
    return next(data for data in tries if database_in(data) != whole)


LATER = "INSERT INTO django_migrations VALUES (999, 'play', '0099_later', '2040-01-01')"
BROKEN_INDEX = (
    "PRAGMA writable_schema = ON",
    "UPDATE sqlite_master SET sql = replace(sql, 'created_at\")', 'mode\")') WHERE type = 'index'",
)


@pytest.mark.parametrize(
    ("statements", "members", "cause"),
    [
        ([], {MANIFEST: None}, "not a Word Ladder backup"),
        ([], {MANIFEST: '{"format": 2}'}, "newer release"),
        ([], {MANIFEST: "[]"}, "damaged"),
        ([], {KEY: None}, "damaged"),
        ([], {KEY: " "}, "damaged"),
        ([], {DATABASE: None}, "damaged"),
        ([], {DATABASE: "text" * 100}, "database is damaged"),
        ([], {DATABASE: ""}, "not Word Ladder's"),
        ([LATER], {}, "newer release"),
        (BROKEN_INDEX, {}, "database is damaged"),
        (["DROP TABLE play_move"], {}, "play_move is missing"),
        (["ALTER TABLE play_game DROP COLUMN rated"], {}, "wrong columns"),
        (["DELETE FROM django_migrations WHERE app = 'lobby'"], {}, "cannot be brought up to date"),
    ],
)
@pytest.mark.django_db
def test_a_backup_with_the_wrong_things_inside_is_refused(
    old, tmp_path, statements, members, cause
):
    backup = altered(old.backup, tmp_path / "b.zip", *statements, **members)

    with pytest.raises(archive.UnusableBackup, match=cause):  # noqa: PT012
        archive.unpack(backup, tmp_path / "copy")
        check_and_upgrade(tmp_path / "copy")


def test_a_file_that_is_no_whole_backup_is_refused(old, tmp_path):
    plain = altered(old.backup, tmp_path / "plain.zip").read_bytes()
    for data, cause in [
        (b"", "not a Word Ladder backup"),
        (b"start,target\n", "not a Word Ladder backup"),
        (files(old.site.folder)[DATABASE], "bare SQLite database"),
        (flipped(plain, plain.index(b"pbkdf2_sha256$") + 40), "damaged"),  # SQLite would not see it
        (flipped_where_it_matters(old.backup.read_bytes()), "damaged"),
    ]:
        (tmp_path / "b.zip").write_bytes(data)
        with pytest.raises(archive.UnusableBackup, match=cause):
            archive.unpack(tmp_path / "b.zip", tmp_path / "copy")
    for path, cause in [(tmp_path, "not a file"), (tmp_path / "none", "no such file")]:
        with pytest.raises(archive.UnusableBackup, match=cause):
            archive.unpack(path, tmp_path / "copy")


def test_every_kind_of_field_is_one_that_postgresql_reads_as_sqlite_stores_it():
    """A duration, for one, is not: it would need converting in `into_postgresql`."""
    known = ("Auto", "Integer", "Float", "Boolean", "Char", "Text", "Date", "DateTime", "JSON")
    endings = (
        *(f"{kind}Field" for kind in known),
        "TimeField",
        "UUIDField",
        "SlugField",
        "ForeignKey",
        "OneToOneField",
    )
    fields = [field for model in apps.get_models() for field in model._meta.concrete_fields]

    assert [field for field in fields if not field.get_internal_type().endswith(endings)] == []
