"""Which server processes are alive. Each renews a lease, and one that falls silent has stopped.

While all are silent the site is down, and no clock charges for that time.
"""

import logging
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from games.engine.values import Status
from games.play.faults import isolated
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Process
from games.play.presence import note_departures
from games.play.store import publish

logger = logging.getLogger(__name__)

THIS_PROCESS = uuid4()
LEASE = timedelta(seconds=10)


@transaction.atomic
def renew_lease(process_id: UUID) -> bool:
    """False if the process had none, and so no attendance stands in its name."""
    if _downtime():
        list(_locked())  # of processes that come back together, only the first sees the downtime
        if downtime := _downtime():
            _postpone_deadlines(downtime)
    if Process.objects.filter(pk=process_id).update(seen_at=timezone.now()):
        return True
    Process.objects.create(pk=process_id)
    return False


def forget_stopped_processes() -> None:
    cutoff = timezone.now() - LEASE
    if not Process.objects.filter(seen_at__lt=cutoff).exists():  # finding none takes no lock
        return
    with transaction.atomic():
        for process in _locked().filter(seen_at__lt=cutoff):
            note_departures(process.pk, list(process.attendance_set.values_list("seat", flat=True)))
            process.delete()
            logger.info("A process has stopped, so its sockets count as closed")


def time_is_up(game: Game) -> bool:
    """Whether the deadline has passed, and is not about to be moved on account of downtime."""
    return game.due_at is not None and game.due_at <= timezone.now() and not _downtime()


def _downtime() -> timedelta | None:
    """How long every process has been silent, if that is longer than a lease."""
    last_seen = Process.objects.aggregate(last=Max("seen_at"))["last"]
    silence = timezone.now() - last_seen if last_seen else timedelta()
    return silence if silence > LEASE else None


def _postpone_deadlines(downtime: timedelta) -> None:
    clocked = Game.objects.filter(due_at__isnull=False, status=Status.PLAYING).order_by("pk")
    for game_id in clocked.values_list("pk", flat=True):
        with isolated(game_id):
            loaded = LoadedGame.lock(game_id)
            if loaded.game.due_at and loaded.game.clock:
                # A clock that started after the last renewal would gain more than it lost.
                full_clock = timezone.now() + timedelta(seconds=loaded.game.clock)
                publish(loaded, due_at=min(loaded.game.due_at + downtime, full_clock))
    logger.info("The site was down for %d s, which no clock charges", downtime.total_seconds())


def _locked() -> QuerySet[Process]:
    # Not the key, which the commit of an attendance has to share.
    return Process.objects.select_for_update(no_key=True).order_by("pk")
