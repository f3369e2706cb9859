"""What macOS needs, as far as another system can show it."""

import resource

import pytest
from django.db import connection

from ladder_site.server.open_files import raise_open_file_limit

UNLIMITED = 2**63 - 1


@pytest.mark.parametrize(
    ("soft", "cap", "raised"),
    [(256, 10_240, 10_240), (256, 24_576, 24_576), (256, 245_760, 61_440), (99_999, 10**6, 99_999)],
)
def test_the_limit_on_files_is_raised_though_unlimited_is_refused(monkeypatch, soft, cap, raised):
    limits = [soft, UNLIMITED]

    def setrlimit(_, asked):
        if asked[0] > cap:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = asked

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)

    raise_open_file_limit()

    assert limits == [raised, UNLIMITED]


@pytest.mark.sqlite
def test_sqlite_is_told_to_flush_the_drives_cache(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
