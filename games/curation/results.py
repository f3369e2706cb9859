"""How players did, for many puzzles in one query."""

from django.db.models import Func, IntegerField, OuterRef, QuerySet, Subquery

from games.daily.models import Attempt
from games.puzzles.models import Puzzle


def with_results(puzzles: QuerySet[Puzzle]) -> QuerySet[Puzzle]:
    """Adds `finished` and `at_par`: counts of scored attempts, read from an index alone."""
    scored = Attempt.objects.filter(puzzle=OuterRef("pk"), scored__in=[True])
    return puzzles.annotate(
        finished=_count(scored.filter(ended_at__isnull=False)),
        at_par=_count(scored.filter(over_par=0, hints=0)),
    )


def _count(attempts: QuerySet[Attempt]) -> Subquery:
    # Not Count, which would group by attempt.
    return Subquery(
        attempts.values(count=Func("pk", function="COUNT", output_field=IntegerField()))
    )
