"""Beginning and ending subscriptions. A browser's session lists those that it made."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from games.notifications.models import Subscription
from games.notifications.reminders import first_reminder
from games.players.locks import holding
from games.players.models import Player

MOST_KEPT = 10
_IN_SESSION = "push_subscriptions"


def subscribe(request: HttpRequest, wanted: Subscription) -> None:
    """Store this unsaved subscription, in place of any with its endpoint."""
    player = wanted.player
    with holding(player):
        same = Subscription.objects.filter(endpoint=wanted.endpoint)
        same.exclude(player=player).delete()  # and so what was waiting for them is not sent
        # Asking again for the same hour must not bring today's reminder twice.
        unchanged = same.filter(daily_at=wanted.daily_at, time_zone=wanted.time_zone).first()
        wanted.remind_at = unchanged.remind_at if unchanged else first_reminder(wanted)
        fields = ("p256dh", "auth", "daily_at", "time_zone", "remind_at", "subscribed_at")
        stored, _ = Subscription.objects.update_or_create(
            {name: getattr(wanted, name) for name in ("player", *fields)}, endpoint=wanted.endpoint
        )
        _keep_newest(player)
    ids = [*(pk for pk in _ids_in(request) if pk != stored.pk), stored.pk][-MOST_KEPT:]
    request.session[_IN_SESSION] = ids


def of_this_browser(request: HttpRequest) -> QuerySet[Subscription]:
    return Subscription.objects.filter(pk__in=_ids_in(request)).order_by("subscribed_at")


def unsubscribe(player: Player, endpoint: str) -> None:
    player.subscriptions.filter(endpoint=endpoint).delete()


def unsubscribe_this_browser(request: HttpRequest, **_: object) -> None:
    of_this_browser(request).delete()


def unsubscribe_other_browsers(request: HttpRequest, player: Player) -> None:
    player.subscriptions.exclude(pk__in=_ids_in(request)).delete()


def unsubscribe_everywhere(player: Player, **_: object) -> None:
    player.subscriptions.all().delete()


def hand_over_subscriptions(guest: Player, account: Player) -> None:
    guest.subscriptions.update(player=account)
    _keep_newest(account)


def subscriptions_data(player: Player) -> list[dict[str, Any]]:
    """For the player's download, without the keys."""
    fields = ("endpoint", "daily_at", "time_zone", "subscribed_at")
    return [dict(row) for row in player.subscriptions.order_by("pk").values(*fields)]


def _keep_newest(player: Player) -> None:
    oldest = player.subscriptions.order_by("-subscribed_at")[MOST_KEPT:]
    Subscription.objects.filter(pk__in=oldest.values("pk")).delete()


def _ids_in(request: HttpRequest) -> list[int]:
    return list(request.session.get(_IN_SESSION, []))
