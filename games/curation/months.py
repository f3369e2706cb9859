"""A month of dailies, for the calendar."""

import calendar
import datetime as dt
from dataclasses import dataclass

from django.utils import timezone

from games.curation.results import Results, results_of
from games.puzzles.models import Puzzle


@dataclass(frozen=True)
class CalendarDay:
    date: dt.date
    puzzle: Puzzle | None
    results: Results | None
    is_today: bool
    is_past: bool


def days_of(month: dt.date, language: str) -> list[CalendarDay]:
    today, count = timezone.localdate(), calendar.monthrange(month.year, month.month)[1]
    dates = [month.replace(day=day) for day in range(1, count + 1)]
    puzzles = Puzzle.objects.in_language(language).filter(date__range=(dates[0], dates[-1]))
    results = results_of(puzzles)
    by_date = {puzzle.date: puzzle for puzzle in puzzles}
    results_by_date = {puzzle.date: results.get(puzzle.pk) for puzzle in puzzles}
    return [
        CalendarDay(d, by_date.get(d), results_by_date.get(d), d == today, d < today) for d in dates
    ]
