"""A player's own statistics."""

import datetime as dt
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from django.utils import timezone

from games.daily.days import ONE_DAY
from games.daily.models import Attempt
from games.players.models import Player
from games.prepared import Select

_MILESTONES = (3, 7, 14, 30)
_THEN_EVERY = 50


class _Row(NamedTuple):
    puzzle__date: dt.date
    ended_at: dt.datetime | None
    over_par: int | None
    hints: int
    in_streak: bool
    game__begun_at: dt.datetime | None


_ROWS = Select(Attempt.objects.values(*_Row._fields), "player", "puzzle__language", "scored")


class Weekday(NamedTuple):
    date: dt.date
    standing: Literal["won", "missed", "today", "later"]


@dataclass(frozen=True)
class Record:
    played: int = 0
    at_par: int = 0
    streak: int = 0
    best_streak: int = 0
    days_won: frozenset[dt.date] = field(default=frozenset(), compare=False)
    days_come: int = field(default=0, compare=False)
    """On how many days they have finished a daily, whichever day's it was."""

    @property
    def is_at_milestone(self) -> bool:
        return self.streak in _MILESTONES or (self.streak > 0 and self.streak % _THEN_EVERY == 0)

    @property
    def week(self) -> list[Weekday]:
        """Monday to Sunday."""
        today = timezone.localdate()
        days = [today + (n - today.weekday()) * ONE_DAY for n in range(7)]
        return [
            Weekday(day, "won")
            if day in self.days_won
            else Weekday(day, "missed" if day < today else "today" if day == today else "later")
            for day in days
        ]


def record_of(player: Player | None, language: str) -> Record:
    if player is None:
        return Record()
    today = timezone.localdate()
    rows = list(map(_Row._make, _ROWS.rows(player.pk, language, True)))
    runs: dict[dt.date, int] = {}
    for day in sorted(row.puzzle__date for row in rows if row.in_streak and row.puzzle__date):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1

    # A streak lives while the day after it can still be won. Yesterday can, if begun in time.
    last_days = [today, today - ONE_DAY]
    if any(
        row.puzzle__date == today - ONE_DAY == timezone.localdate(row.game__begun_at)
        for row in rows
        if row.game__begun_at and not row.ended_at
    ):
        last_days.append(today - 2 * ONE_DAY)
    if any(row.puzzle__date == today and row.ended_at for row in rows):
        last_days = [today]  # won or lost by now
    return Record(
        played=sum(row.ended_at is not None for row in rows),
        at_par=sum(row.over_par == 0 and not row.hints for row in rows),
        streak=max(runs.get(day, 0) for day in last_days),
        best_streak=max(runs.values(), default=0),
        days_won=frozenset(runs),
        days_come=len({timezone.localdate(row.ended_at) for row in rows if row.ended_at}),
    )
