"""How players did, for many puzzles in one query."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, OuterRef, Q, Subquery

from games.daily.models import Attempt
from games.puzzles.models import Puzzle

_FINISHED = Attempt.objects.finished()

FINISHED_COUNT = Subquery(
    _FINISHED.filter(puzzle=OuterRef("pk")).values("puzzle").annotate(n=Count("*")).values("n")
)


class Results(NamedTuple):
    finished: int
    at_par: int

    def __str__(self) -> str:
        return f"{self.finished:,} finished, {self.at_par / self.finished:.0%} at par"


def results_of(puzzles: Iterable[Puzzle]) -> dict[int, Results]:
    """By puzzle id, for those that someone has finished."""
    counts = (
        _FINISHED.filter(puzzle__in=[puzzle.pk for puzzle in puzzles])
        .values_list("puzzle")
        .annotate(Count("pk"), best=Count("pk", filter=Q(over_par=0, hints=0)))
    )
    return {puzzle: Results(finished, at_par) for puzzle, finished, at_par in counts}
