"""A quiet site asks the database little."""

import datetime as dt

import pytest
from django.utils import timezone

from games.play import leases
from games.play.models import Game, Process
from games.realtime.database import in_database
from ladder_site.timetable import Timetable
from tests.support.stored_games import open_game


@pytest.mark.asyncio
@pytest.mark.django_db(transaction=True)
async def test_a_job_runs_once_its_time_has_come_or_while_nothing_is_known(time_machine):
    runs, timetable = [], Timetable(Process.objects.all())

    async def job():
        runs.append(timezone.now())

    async def count_after_reading():
        await timetable.read()
        await job_if_due()
        return len(runs)

    job_if_due = timetable.when_due(job, Game.objects.all(), "due_at")
    assert await count_after_reading() == 1
    await in_database(leases.renew_lease, leases.THIS_PROCESS)
    assert await count_after_reading() == 1
    await in_database(lambda: open_game("duel", clock=30))
    assert await count_after_reading() == 1

    time_machine.move_to(timezone.now() + dt.timedelta(seconds=31))
    await job_if_due()
    assert len(runs) == 2


@pytest.mark.parametrize(("seconds", "is_extended"), [(1, True), (3, False), (-1, False)])
def test_only_an_unbroken_lease_is_extended(db, time_machine, seconds, is_extended):
    time_machine.move_to(timezone.now(), tick=False)
    leases.renew_lease(leases.THIS_PROCESS)
    time_machine.shift(dt.timedelta(seconds=seconds))

    assert leases.extend_lease(leases.THIS_PROCESS) is is_extended
