"""A month of past dailies, with a player's results."""

import datetime as dt
from calendar import Calendar
from typing import NamedTuple

from django.utils import timezone

from games.daily.models import Attempt
from games.players.models import Player
from games.puzzles.models import Puzzle


class ArchiveDay(NamedTuple):
    date: dt.date
    puzzle: Puzzle | None
    attempt: Attempt | None


def weeks_of(month: dt.date, player: Player | None, language: str) -> list[list[ArchiveDay | None]]:
    """Monday to Sunday, with None for the days of other months."""
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    shown = (weeks[0][0], min(weeks[-1][-1], timezone.localdate()))
    stored = Puzzle.objects.filter(date__range=shown, language=language)
    puzzles = {puzzle.date: puzzle for puzzle in stored}
    own = player.attempts.filter(scored=True, puzzle__in=puzzles.values()) if player else None
    attempts = {a.game.day: a for a in own.select_related("game")} if own is not None else {}
    return [
        [
            ArchiveDay(d, puzzles.get(d), attempts.get(d)) if d.month == month.month else None
            for d in week
        ]
        for week in weeks
    ]
