"""Proposals for the calendar's gaps. Nothing here is stored."""

import datetime as dt
from collections.abc import Iterable

from django.utils import timezone

from games.curation.batch_solver import BatchSolver
from games.curation.sheets.rows import Row
from games.engine.puzzles.difficulty import Difficulty
from games.puzzles.dailies import site_generator
from games.puzzles.models import Puzzle
from games.puzzles.starters import Pair

USUAL_DAYS = 30


def gaps(days: int) -> list[dt.date]:
    """Those of the next `days` days, from today, that have no puzzle."""
    coming = [timezone.localdate() + dt.timedelta(days=n) for n in range(days)]
    taken = Puzzle.objects.filter(date__range=(coming[0], coming[-1]))
    return sorted(set(coming) - set(taken.values_list("date", flat=True)))


class Proposer:
    """Offers the reserve's puzzles first, then the starter set's, then new ones."""

    def __init__(
        self,
        batch: BatchSolver,
        length: int | None = None,
        difficulty: Difficulty | None = None,
        *,
        proposed: Iterable[Row] = (),
        turned_down: Iterable[Pair] = (),
    ) -> None:
        self._batch, self._length, self._difficulty = batch, length, difficulty
        self._generator = site_generator()
        unwanted = set(turned_down)
        for pair in unwanted:
            self._generator.note(*pair)
        for row in proposed:
            self._generator.note(*row.pair, row.date)
        # What the site picked and a curator then replaced is not offered again.
        reserve = Puzzle.objects.reserve().filter(fair=True, picked=False).order_by("pk")
        self._reserve = [puzzle for puzzle in reserve if puzzle.pair not in unwanted]

    def row_for(self, number: int, day: dt.date) -> Row:
        """Raises Refusal if the word list has no more puzzles of this kind."""
        puzzle = self._generator.propose(day, self._length, self._difficulty, self._reserve)
        if puzzle.pk is None:
            self._batch.remember(puzzle.solved())
        return Row(number, puzzle.start, puzzle.target, puzzle.title, day)


def swapped(one: Row, other: Row) -> list[Row]:
    """The two days, each with the other's puzzle."""
    return [
        other._replace(number=one.number, date=one.date),
        one._replace(number=other.number, date=other.date),
    ]
