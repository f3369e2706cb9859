import datetime as dt

import pytest

from games.puzzles.models import Puzzle


@pytest.fixture(autouse=True)
def _march(db, time_machine):
    """Noon on 10 March 2027, with FIRE to WOOD on each day of that month."""
    time_machine.move_to(dt.datetime(2027, 3, 10, 12, tzinfo=dt.UTC), tick=False)
    solved = Puzzle(start="fire", target="wood")
    solved.clean()
    puzzles = [Puzzle.of(solved.solved()) for _ in range(31)]
    for day, puzzle in enumerate(puzzles, 1):
        puzzle.date = dt.date(2027, 3, day)
    Puzzle.objects.bulk_create(puzzles)
