import datetime as dt

import pytest

from games.puzzles.models import Puzzle
from tests.rooms.support import Person


@pytest.fixture
def clock(time_machine):
    """Stopped at noon on Wednesday 10 March 2027."""
    time_machine.move_to(dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC), tick=False)
    return time_machine


@pytest.fixture
def dailies(db, clock):
    """FIRE to WOOD on each day of that month."""
    solved = Puzzle(start="fire", target="wood")
    solved.clean()
    puzzles = [Puzzle.of(solved.solved()) for _ in range(31)]
    for day, puzzle in enumerate(puzzles, 1):
        puzzle.date = dt.date(2027, 3, day)
    Puzzle.objects.bulk_create(puzzles)


@pytest.fixture
def host(db):
    """They do not play."""
    return Person("Teacher").make(title="Class 4B", host_plays=False)


@pytest.fixture
def ada(host):
    return Person("Ada").join(host.code)


@pytest.fixture
def bo(host, ada):
    return Person("Bo").join(host.code)
