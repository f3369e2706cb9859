"""Fixtures for the tests of puzzles and of their curation."""

import datetime as dt

import pytest
import time_machine

from games.words.wordlist import forget_words

TODAY = dt.date(2027, 3, 1)  # a Monday


def day(offset):
    return TODAY + dt.timedelta(days=offset)


@pytest.fixture
def clock():
    with time_machine.travel(dt.datetime.combine(TODAY, dt.time(12), dt.UTC)) as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def _forget_edits():
    """The database is rolled back after a test, but what was read from it is not."""
    forget_words()
    yield
    forget_words()


@pytest.fixture
def use_dictionary(settings, tmp_path):
    def use(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words.split()), encoding="utf-8")
        settings.LADDER_DICTIONARY = str(path)

    return use
