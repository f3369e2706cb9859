import datetime as dt
from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from ninja import Router

from games.daily import days

router = Router()


@router.get("/daily")
def daily(request: HttpRequest, date: dt.date | None = None) -> dict[str, Any]:
    """The puzzle of today or of a past day."""
    day = date or timezone.localdate()
    puzzle = days.puzzle_of(day)
    return {
        "date": day,
        "number": days.number_of(day),
        "title": puzzle.title,
        "start": puzzle.start,
        "target": puzzle.target,
        "par": puzzle.par,
        "everyday_par": puzzle.everyday_par,
        "next_at": days.next_turn().isoformat(),
    }
