"""Tests that start PostgreSQL, Redis, nginx or Caddy themselves."""

import pytest

from tests.support.postgres_server import PostgresServer
from tests.support.redis_server import RedisServer


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.servers)


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """Take a `new_database()` from it. A test that stops it starts it again."""
    with PostgresServer(tmp_path_factory.mktemp("postgres"), fsync=False) as running:
        yield running


@pytest.fixture
def redis(tmp_path):
    """For this test alone: Redis shares published messages between its numbered databases."""
    with RedisServer(tmp_path) as running:
        yield running
