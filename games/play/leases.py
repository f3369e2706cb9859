"""Which server processes are alive. Each renews a lease, and one that falls silent has stopped.

A lease is renewed only while a move could be stored. So while all are silent nobody can play, and
no clock charges for that time.
"""

import logging
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import DurationField, ExpressionWrapper, F, IntegerField, QuerySet, Value
from django.db.models.functions import Cast, Least
from django.utils import timezone

from games.engine.values import Status
from games.play import system_clock
from games.play.models import Game, Process
from games.play.presence import note_departures
from games.play.signals import clocks_resumed
from games.play.write_check import check_moves_can_be_stored
from games.prepared import Select

logger = logging.getLogger(__name__)

THIS_PROCESS = uuid4()
RENEW_EVERY_SECONDS = 0.5
OUTAGE = timedelta(seconds=2)
LEASE = timedelta(seconds=10)

_RENEWALS = Select(Process.objects.values("seen_at"))


def extend_lease(process_id: UUID) -> bool:
    """One statement, which will do while no clock runs. False if the lease has to be renewed."""
    now = timezone.now()
    unbroken = Process.objects.filter(pk=process_id, seen_at__range=(now - OUTAGE, now))
    return bool(unbroken.update(seen_at=now))


@transaction.atomic
def renew_lease(process_id: UUID) -> bool:
    """False if the process had none, and so no attendance stands in its name."""
    check_moves_can_be_stored()
    now = credit_outage()
    # Not a later time: if the database has stalled since, the next renewal has to see that.
    if Process.objects.filter(pk=process_id).update(seen_at=now):
        return True
    Process.objects.get_or_create(pk=process_id, defaults={"seen_at": now})
    return False


def credit_outage() -> datetime:
    """Give clocks back an outage that has just ended, and return the time. Hold no lock."""
    now, silence = _silence()
    if _is_interruption(silence):
        with transaction.atomic(savepoint=False):
            # Of processes that come back together, only the first gives time back.
            renewals = _locked().values_list("seen_at", flat=True)
            now, silence = _since(max(renewals, default=None))
            if _is_interruption(silence):
                _resume(now, silence)
    return now


def has_lease(process_id: UUID) -> bool:
    return Process.objects.filter(pk=process_id, seen_at__gt=timezone.now() - OUTAGE).exists()


def forget_stopped_processes() -> None:
    cutoff = timezone.now() - LEASE
    if not Process.objects.filter(seen_at__lt=cutoff).exists():  # finding none takes no lock
        return
    with transaction.atomic():
        for process in _locked().filter(seen_at__lt=cutoff):
            note_departures(process.pk, list(process.attendance_set.values_list("seat", flat=True)))
            process.delete()
            logger.info("A process has stopped, so its sockets count as closed")


def time_is_up(deadline: datetime | None) -> bool:
    """Whether the deadline has passed, and is not about to be moved on account of an outage."""
    if deadline is None or deadline > timezone.now():
        return False
    check_moves_can_be_stored()  # an outage may have begun since the last renewal
    return _silence()[1] <= OUTAGE


def _silence() -> tuple[datetime, timedelta]:
    """The time, and how long it is since any process renewed its lease."""
    return _since(max((seen_at for [seen_at] in _RENEWALS.rows()), default=None))


def _since(last_seen: datetime | None) -> tuple[datetime, timedelta]:
    now = timezone.now()
    return now, now - (last_seen or now)


def _is_interruption(silence: timedelta) -> bool:
    # A lease that is only a little ahead may be from a machine whose clock is.
    return not -LEASE <= silence <= OUTAGE


def _resume(now: datetime, silence: timedelta) -> None:
    """In a few statements, however many games there are. `GameFeed.catch_up` tells the sockets.

    Times are capped, and never shifted back: some may have been set since the last renewal.
    """
    clocked = Game.objects.filter(due_at__isnull=False, status=Status.PLAYING)
    # Locked by id, which an UPDATE does not do, with those that `correct_times` changes.
    games = clocked | Game.objects.filter(bot_at__gt=now)
    list(games.select_for_update().order_by("pk").values_list("pk"))
    postponed = F("due_at") + max(silence, timedelta())
    clock = Cast("clock", IntegerField()) * timedelta(seconds=1)
    full_clock = Value(now) + ExpressionWrapper(clock, DurationField())
    deadline = Least(postponed, full_clock)
    clocked.update(due_at=deadline, version=F("version") + 1)
    if silence > OUTAGE:
        message = "The site was down for %d s, which no clock charges"
        # On a full disk it may be the commit that fails, at each try.
        transaction.on_commit(partial(logger.info, message, silence.total_seconds()))
    else:
        system_clock.correct_times(now, step=-silence)
    clocks_resumed.send(Game, deadline=deadline)
    Process.objects.update(seen_at=now)


def _locked() -> QuerySet[Process]:
    # Not the key, which the commit of an attendance has to share.
    return Process.objects.select_for_update(no_key=True).order_by("pk")
