"""Who has their game open. It is kept in the database, so that it holds across processes."""

import logging
from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.play import prepared
from games.play.downtime import LONGEST_SILENCE
from games.play.faults import isolated
from games.play.models import Attendance, Process, Seat
from games.play.store import publish
from games.play.table import Table

logger = logging.getLogger(__name__)

AWAY_AFTER = timedelta(seconds=4)  # longer than a reload takes
GONE_AFTER = timedelta(minutes=5)
SEATS_AT_ONCE = 10  # few, so that players' moves get their turn in between


def keep_alive(process_id: UUID) -> bool:
    """Renew a process's lease. False if it had none, and so no attendance stands in its name."""
    if Process.objects.filter(pk=process_id).update(seen_at=timezone.now()):
        return True
    Process.objects.create(pk=process_id)
    return False


def note_attendance(process_id: UUID, came: Collection[int], went: Collection[int]) -> None:
    """Record the seats whose first socket has opened, or last has closed, in this process."""
    with transaction.atomic():
        # All at once and in order, or two processes that swap players would deadlock.
        list(Seat.objects.filter(pk__in=[*came, *went]).select_for_update().order_by("pk"))
        seats = Seat.objects.filter(pk__in=came)
        rows = [Attendance(process_id=process_id, seat=seat) for seat in seats.only("pk")]
        Attendance.objects.bulk_create(rows, ignore_conflicts=True)
        seats.update(left_at=None)
        _end(Attendance.objects.filter(process=process_id, seat__in=went))
    _show(seats.exclude(presence=Seat.Presence.HERE))


def mark_absences() -> bool:
    """Show a few of those who have left as away or gone. True if there may be more."""
    now = timezone.now()
    if dead := list(Process.objects.filter(seen_at__lt=now - LONGEST_SILENCE)):
        with transaction.atomic():
            _end(Attendance.objects.filter(process__in=dead))
            Process.objects.filter(pk__in=[process.pk for process in dead]).delete()
        logger.info("Processes that have stopped, whose sockets now count as closed: %d", len(dead))
    latest = Seat.objects.order_by("-left_at")  # a faulty game's seat sinks out of the way
    away = latest.filter(presence=Seat.Presence.HERE, left_at__lte=now - AWAY_AFTER)
    gone = latest.filter(presence=Seat.Presence.AWAY, left_at__lte=now - GONE_AFTER)
    return SEATS_AT_ONCE in [_show(seats[:SEATS_AT_ONCE]) for seats in (away, gone)]


def _end(attendances: QuerySet[Attendance]) -> None:
    # Locked, so that two processes that lose a seat's last sockets together still see it empty.
    seats = Seat.objects.filter(pk__in=attendances.values("seat")).select_for_update()
    seat_ids = list(seats.order_by("pk").values_list("pk", flat=True))
    attendances.delete()
    Seat.objects.filter(pk__in=seat_ids, attendances=None).update(left_at=timezone.now())


def _show(seats: QuerySet[Seat]) -> int:
    """Bring these seats' presence up to date, and count them."""
    places = seats.values_list("game_id", "number")
    for game_id, number in places:
        with isolated(game_id), transaction.atomic():
            table = Table.lock(game_id)
            seat = table.seats[number]
            if (presence := _presence_now(seat)) != seat.presence:
                seat.presence = presence
                prepared.update(Seat, seat.pk, {"presence": presence})
                if table.presence_matters:
                    publish(table)
    return len(places)


def _presence_now(seat: Seat) -> Seat.Presence:
    absence = timezone.now() - seat.left_at if seat.left_at else timedelta()
    if absence >= GONE_AFTER:
        return Seat.Presence.GONE
    return Seat.Presence.AWAY if absence >= AWAY_AFTER else Seat.Presence.HERE
