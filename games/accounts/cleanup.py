"""Removing rows that would pile up for ever. Processes may do so at the same time."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.accounts.models import FailedLogin
from games.daily.models import Attempt
from games.lobby.models import Ticket
from games.play.models import Seat
from games.players.models import Player
from games.puzzles.models import Pack
from games.realtime.database import in_database
from games.realtime.models import Revocation
from games.rooms.models import Member, Room
from games.rooms.store import delete_some_results

logger = logging.getLogger(__name__)

IDLE_AFTER = timedelta(days=30)
ROOMS_KEPT = timedelta(days=365)
_BATCH, _PLAYERS_A_STEP = 100, 1000
_PAUSE = 0.05  # after a write: SQLite's lock is no queue, so others need a gap in which to try


def batches(removed: Counter[str]) -> Iterator[float]:
    """Each step is a few milliseconds' work, counted in `removed`. It yields how long to pause."""
    now = timezone.now()
    yesterday = now - timedelta(days=1)
    # The last three are also dropped as new ones are made, which on a quiet site may be never.
    expired: dict[str, QuerySet[Any]] = {
        "expired logins": Session.objects.filter(expire_date__lt=now),
        "wrong passwords": FailedLogin.objects.filter(at__lt=yesterday),
        "quick-match tickets": Ticket.objects.filter(seen_at__lt=yesterday),
        "socket revocations": Revocation.objects.filter(at__lt=yesterday),
    }
    for kind, rows in expired.items():
        yield from _remove_all(rows, kind, removed)

    unused = Room.objects.filter(used_at__lt=now - ROOMS_KEPT)
    for code in list(unused.values_list("pk", flat=True)):
        while unused.filter(pk=code).exists() and delete_some_results(code):
            yield _PAUSE
        yield from _remove_all(unused.filter(pk=code), "unused rooms", removed)

    # Walked by id, since one search for the idle would pass every guest who has played. The
    # newest player is left: were the table rebuilt by a migration, SQLite would give that id out
    # again, and the old cookie would name someone else.
    ids, first = Player.objects.order_by("pk").values_list("pk", flat=True), 0
    while len(some := list(ids.filter(pk__gte=first)[:_PLAYERS_A_STEP])) > 1:
        idle = _idle_guests().filter(pk__gte=first, pk__lt=some[-1])
        yield from _remove_all(idle, "idle guests", removed)
        first = some[-1]
        yield 0


async def clean_up_gently() -> None:
    removed: Counter[str] = Counter()
    steps = batches(removed)
    while (pause := await in_database(lambda: next(steps, None))) is not None:
        await asyncio.sleep(pause)
    if removed.total():
        logger.info(summary(removed))


def summary(removed: Counter[str]) -> str:
    counts = ", ".join(f"{kind}: {count:,}" for kind, count in removed.items())
    return f"Removed {counts}." if counts else "There was nothing to remove."


def _idle_guests() -> QuerySet[Player]:
    """A banned guest is not one of them, since the ban would go too."""
    guests = Player.objects.filter(is_guest=True, is_active=True, is_staff=False)
    guests = guests.exclude(Exists(Room.objects.filter(host=OuterRef("pk"))))
    guests = guests.exclude(Exists(Pack.objects.filter(owner=OuterRef("pk"))))
    for model in (Seat, Attempt, Ticket, Member):
        guests = guests.exclude(Exists(model._default_manager.filter(player=OuterRef("pk"))))
    last_visit = Coalesce("last_login", "date_joined")
    return guests.alias(seen=last_visit).filter(seen__lt=timezone.now() - IDLE_AFTER)


def _remove_all(rows: QuerySet[Any], kind: str, removed: Counter[str]) -> Iterator[float]:
    while count := _remove_some(rows):
        removed[kind] += count
        yield _PAUSE


def _remove_some(rows: QuerySet[Any]) -> int:
    if not rows.exists():  # asked first, so that finding nothing takes no lock
        return 0
    with transaction.atomic():
        # A row that someone has locked is in use, or is being removed by another process.
        keys = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True)[:_BATCH])
        rows.model._default_manager.filter(pk__in=keys).delete()
    return len(keys)
