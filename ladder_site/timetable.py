"""When each background loop next has something to do. One query asks for all of them."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import wraps
from typing import Any

from django.db.models import QuerySet, Subquery
from django.utils import timezone

from games.realtime.database import in_database

Job = Callable[[], Awaitable[None]]


class Timetable:
    def __init__(self, any_row: QuerySet[Any]) -> None:
        """The times are selected beside a row of `any_row`. With none, everything counts as due."""
        self._any_row = any_row
        self._columns: list[Subquery] = []
        self._earliest: tuple[datetime | None, ...] | None = None

    def add(
        self, rows: QuerySet[Any], field: str, after: timedelta = timedelta()
    ) -> Callable[[], bool]:
        """Gives a test of whether any of these rows has a time in `field` at least that old."""
        place, timed = len(self._columns), rows.filter(**{f"{field}__isnull": False})
        self._columns.append(Subquery(timed.order_by(field).values(field)[:1]))

        def is_due() -> bool:
            if self._earliest is None:
                return True
            earliest = self._earliest[place]
            return earliest is not None and earliest + after <= timezone.now()

        return is_due

    def when_due(self, job: Job, rows: QuerySet[Any], field: str) -> Job:
        is_due = self.add(rows, field)

        @wraps(job)
        async def job_if_due() -> None:
            if is_due():
                await job()

        return job_if_due

    async def read(self) -> None:
        try:
            self._earliest = await in_database(self._any_row.values_list(*self._columns).first)
        except BaseException:
            self._earliest = None
            raise
