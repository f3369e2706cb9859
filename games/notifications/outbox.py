"""Push messages, from being queued to being accepted or given up.

A message is stored with the change that it tells of. A process claims it by putting it off, so that
no other sends it, and it comes round again should that process die.
"""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from games import prepared
from games.notifications.models import Message, Subscription
from games.play.models import Attendance
from games.play.processes import OUTAGE

PRESENCE_LAG = timedelta(seconds=2)  # by then the database knows who has the game open
CLAIM = timedelta(seconds=20)
RETRY_AFTER = [timedelta(seconds=wait) for wait in (5, 15, 60, 600)]
_LIFE = timedelta(days=7)
_MOST_DROPPED = 500

_SUBSCRIPTIONS = prepared.Select(Subscription.objects.values("pk"), "player")
_FIRST_DUE = prepared.Select(Message.objects.order_by("due_at").values("due_at"), limit=1)


class Text(NamedTuple):
    title: str
    body: str
    path: str


class Answer(NamedTuple):
    """What a push service made of a message."""

    message: Message
    status: int | None
    """None if it could not be reached, or did not answer in time."""
    retry_after: timedelta = timedelta()


def subscriptions_of(player_id: int) -> list[int]:
    return [pk for [pk] in _SUBSCRIPTIONS.rows(player_id)]


def add(
    subscription_ids: Collection[int],
    text: Text,
    *,
    seat_id: int | None = None,
    expires_at: datetime | None = None,
) -> None:
    now = timezone.now()
    for subscription_id in subscription_ids:
        prepared.insert(
            Message,
            subscription=subscription_id,
            seat=seat_id,
            made_at=now,
            due_at=now + PRESENCE_LAG if seat_id else now,
            expires_at=expires_at or now + _LIFE,
            tries=0,
            **text._asdict(),
        )


def exchange(answers: Collection[Answer], most: int) -> list[Message]:
    """Store these answers, and claim some messages to send, in one commit."""
    now = timezone.now()
    is_due = any(due_at <= now for [due_at] in _FIRST_DUE.rows())
    if not (answers or is_due):  # finding nothing takes no lock
        return []
    for answer in answers:
        if answer.status in (404, 410):
            Subscription.objects.filter(pk=answer.message.subscription_id).delete()
    with transaction.atomic():
        _settle(answers, now)
        return _claim(most, now) if is_due else []


def _settle(answers: Collection[Answer], now: datetime) -> None:
    done = []
    for message, status, retry_after in answers:
        if (status is None or status == 429 or status >= 500) and message.tries <= len(RETRY_AFTER):
            wait = max(RETRY_AFTER[message.tries - 1], retry_after)
            prepared.update(Message, message.pk, {"due_at": min(now + wait, message.expires_at)})
        else:
            done.append(message.pk)
    if done:
        Message.objects.filter(pk__in=done).delete()


def _claim(most: int, now: datetime) -> list[Message]:
    """Fresh news goes first, so that it never waits behind a backlog."""
    free = Message.objects.select_for_update(skip_locked=True, of=["self"])
    due = free.filter(due_at__lte=now).select_related("subscription")
    if needless := list(free.filter(_needless(now)).values_list("pk", flat=True)[:_MOST_DROPPED]):
        Message.objects.filter(pk__in=needless).delete()
    if len(needless) == _MOST_DROPPED:
        return []
    claimed = sorted(due.order_by("tries", "-due_at")[:most], key=lambda message: message.pk)
    for message in claimed:
        message.tries += 1
        prepared.update(Message, message.pk, {"tries": message.tries, "due_at": now + CLAIM})
    return claimed


def _needless(now: datetime) -> Q:
    """Those that nobody wants, that would come too late, or whose news has been seen."""
    subscribed = Exists(Subscription.objects.filter(pk=OuterRef("subscription")))
    is_open = Exists(
        Attendance.objects.filter(seat=OuterRef("seat"), process__seen_at__gt=now - OUTAGE)
    )
    visited_since = Q(seat__left_at__gt=F("made_at") + PRESENCE_LAG)
    unwanted = ~Q(subscribed) | Q(is_open) | Q(expires_at__lte=now)
    outdated = visited_since | Q(Exists(_later_news()))
    return Q(unwanted, due_at__lte=now) | Q(outdated, tries__gt=0)


def _later_news() -> QuerySet[Message]:
    same = {"subscription": OuterRef("subscription"), "seat": OuterRef("seat")}
    return Message.objects.filter(**same, pk__gt=OuterRef("pk"))
