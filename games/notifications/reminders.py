"""The daily reminder, at each subscription's own hour."""

import datetime as dt
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone, translation

from games.daily import days
from games.daily.services import scored_attempt
from games.engine.refusals import Refusal
from games.notifications import news, outbox
from games.notifications.models import Subscription
from games.play.own_language import default_language, language_of
from games.realtime.database import in_database

_BATCH = 20  # a second: fewer than the sender takes, so that they leave room for games' news
_TOO_LATE = dt.timedelta(hours=3)  # the site was down, and by now it may be the player's night


def first_reminder(subscription: Subscription) -> dt.datetime | None:
    """The present minute counts."""
    return _next_reminder(subscription, timezone.now() - dt.timedelta(minutes=1))


async def remind_players() -> None:
    await in_database(queue_due)


def queue_due() -> None:
    now = timezone.now()
    due = Subscription.objects.filter(remind_at__lte=now).order_by("remind_at")
    if not due.exists():  # finding none takes no lock
        return
    # Picked, if need be, before anything is locked.
    languages = {each.pk: _language_of(each) for each in due.select_related("player")[:_BATCH]}
    reminders = {language: _reminder(language, now) for language in set(languages.values())}
    with transaction.atomic():
        claimed = due.select_for_update(skip_locked=True, of=["self"]).select_related("player")
        for subscription in claimed.filter(pk__in=languages):
            language = languages[subscription.pk]
            if (reminder := reminders[language]) and _is_wanted(subscription, language, now):
                outbox.add([subscription.pk], reminder, expires_at=days.next_turn())
            subscription.remind_at = _next_reminder(subscription, now)
            subscription.save(update_fields=["remind_at"])


def _language_of(subscription: Subscription) -> str:
    with translation.override(subscription.locale or None):
        return language_of(subscription.player) or default_language()


def _reminder(language: str, now: dt.datetime) -> news.News | None:
    try:
        return news.of_daily(days.puzzle_of(timezone.localdate(now), language))
    except Refusal:  # there is no puzzle today
        return None


def _is_wanted(subscription: Subscription, language: str, now: dt.datetime) -> bool:
    player = subscription.player
    attempt = scored_attempt(player, timezone.localdate(now), language)
    has_played = attempt and (attempt.ended_at or attempt.game.begun_at)
    is_late = now - (subscription.remind_at or now) > _TOO_LATE
    return player.is_active and not (has_played or is_late)


def _next_reminder(subscription: Subscription, after: dt.datetime) -> dt.datetime | None:
    if subscription.daily_at is None:
        return None
    zone = ZoneInfo(subscription.time_zone)
    today = after.astimezone(zone).date()
    # Compared in UTC: when the clocks change, a local time may come twice or not at all.
    times = (
        dt.datetime.combine(today + n * days.ONE_DAY, subscription.daily_at, zone).astimezone(
            dt.UTC
        )
        for n in range(3)
    )
    return next(time for time in times if time > after)
