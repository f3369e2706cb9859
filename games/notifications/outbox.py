"""Push messages, from being queued to being accepted or given up.

A message is stored with the change that it tells of. A process claims it by putting it off, so that
no other sends it, and it comes round again should that process die.
"""

import random
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games import prepared
from games.notifications.models import Message, Subscription
from games.notifications.news import News
from games.play.leases import OUTAGE
from games.play.models import Seat

PRESENCE_LAG = timedelta(seconds=2)  # by then the database knows who has the game open
CLAIM = timedelta(seconds=20)
BATCH = 5  # few, so that a move which queues behind them hardly waits
_LIFE = timedelta(days=7)

# Google asks for ten seconds or more before a retry, for waits that vary, and for a minute after a
# throttled request whose answer names no wait.
RETRY_AFTER = [timedelta(seconds=wait) for wait in (10, 60, 300, 900)]
MOST_JITTER = 1.2
_THROTTLED_FOR = timedelta(minutes=1)

GONE = (404, 410)
_THROTTLED = (406, 429)  # the first is Microsoft's

# On the path of each move against a subscriber who is away.
_SUBSCRIPTIONS = prepared.Select(Subscription.objects.values("pk", "status"), "player")


class Answer(NamedTuple):
    """What a push service made of a message."""

    message: Message
    status: int | None
    """None if it could not be reached, or did not answer in time."""
    retry_after: timedelta = timedelta()


class Claim(NamedTuple):
    messages: list[Message]
    more_are_due: bool = False


def subscriptions_of(player_id: int) -> list[int]:
    rows = _SUBSCRIPTIONS.rows(player_id)
    return [pk for pk, status in rows if status != Subscription.Status.EXPIRED]


def add(
    subscription_ids: Collection[int],
    news: News,
    *,
    seat_id: int | None = None,
    expires_at: datetime | None = None,
) -> None:
    now = timezone.now()
    Message.objects.bulk_create(
        Message(
            subscription_id=subscription_id,
            seat_id=seat_id,
            made_at=now,
            due_at=now + PRESENCE_LAG if seat_id else now,
            expires_at=expires_at or now + _LIFE,
            tries=0,
            **news._asdict(),
        )
        for subscription_id in subscription_ids
    )


def exchange(answers: Collection[Answer], *, claims: bool = True) -> Claim:
    """Store these answers, and claim some messages to send."""
    now = timezone.now()
    is_due = claims and Message.objects.filter(due_at__lte=now).exists()
    if not (answers or is_due):  # finding nothing takes no lock
        return Claim([])
    for answer in answers:  # outside the transaction, which then holds no subscription's lock
        _update_subscription(answer, now)
    with transaction.atomic():
        _retry_or_delete(answers, now)
        return _claim(now) if is_due else Claim([])


def _is_temporary(status: int | None) -> bool:
    return status is None or status in _THROTTLED or status >= 500


def _update_subscription(answer: Answer, now: datetime) -> None:
    message, status, retry_after = answer
    subscription = message.subscription
    # By its endpoint too, since the browser may have renewed it meanwhile.
    stored = Subscription.objects.filter(pk=subscription.pk, endpoint=subscription.endpoint)
    if status in GONE:
        stored.update(status=Subscription.Status.EXPIRED)
    elif status in _THROTTLED:
        stored.update(paused_until=now + min(retry_after or _THROTTLED_FOR, _LIFE))
    elif status and not _is_temporary(status):
        outcome = Subscription.Status.WORKING if status < 300 else Subscription.Status.REFUSED
        if outcome != subscription.status:
            stored.update(status=outcome)


def _retry_or_delete(answers: Collection[Answer], now: datetime) -> None:
    done = []
    for message, status, retry_after in answers:
        if _is_temporary(status) and message.tries <= len(RETRY_AFTER):
            wait = max(RETRY_AFTER[message.tries - 1], retry_after)
            _put_off(message, now + wait * random.uniform(1, MOST_JITTER))
        else:
            done.append(message.pk)
    Message.objects.filter(pk__in=done).delete()


def _claim(now: datetime) -> Claim:
    free = Message.objects.select_for_update(skip_locked=True)
    # Fresh news goes first, so that it never waits behind a backlog.
    due = list(free.filter(due_at__lte=now).order_by("tries", "-due_at")[:BATCH])
    subscriptions = Subscription.objects.live().in_bulk({each.subscription_id for each in due})
    claimed, dropped = [], _outdated(due) | _seen(due, now)
    for message in sorted(due, key=lambda message: message.pk):
        subscription = subscriptions.get(message.subscription_id)
        if not subscription or now >= message.expires_at or message.pk in dropped:
            dropped.add(message.pk)
        elif subscription.paused_until and subscription.paused_until > now:
            _put_off(message, subscription.paused_until)
        else:
            message.subscription, message.tries = subscription, message.tries + 1
            message.due_at = now + CLAIM
            message.save(update_fields=["tries", "due_at"])
            claimed.append(message)
    Message.objects.filter(pk__in=free.filter(pk__in=dropped).values("pk")).delete()
    return Claim(claimed, len(due) == BATCH)


def _outdated(due: list[Message]) -> set[int]:
    """Of all that waits for these devices about these games, all but the latest of each."""
    waiting = Message.objects.filter(
        subscription__in={message.subscription_id for message in due},
        seat__in={message.seat_id for message in due},
    )
    rows = list(waiting.order_by("pk").values_list("pk", "subscription", "seat"))
    latest = {(subscription, seat): pk for pk, subscription, seat in rows}
    return {pk for pk, *_ in rows} - set(latest.values())


def _seen(due: list[Message], now: datetime) -> set[int]:
    """Those whose player has the game open, or has been to it while they waited."""
    seen = set()
    for message in due:
        is_open = Q(attendances__process__seen_at__gt=now - OUTAGE)
        has_waited = message.due_at > message.made_at + PRESENCE_LAG
        has_been = Q(left_at__gt=message.made_at + PRESENCE_LAG) if has_waited else Q()
        if message.seat_id and Seat.objects.filter(is_open | has_been, pk=message.seat_id).exists():
            seen.add(message.pk)
    return seen


def _put_off(message: Message, until: datetime) -> None:
    Message.objects.filter(pk=message.pk).update(due_at=min(until, message.expires_at))
