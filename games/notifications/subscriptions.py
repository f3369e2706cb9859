"""Beginning and ending subscriptions. A browser's session lists those that it made."""

from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from games.notifications.models import Subscription, SubscriptionQuerySet
from games.notifications.reminders import first_reminder
from games.players.locks import locked_player
from games.players.models import Player

MOST_KEPT = 10
_IN_SESSION = "push_subscriptions"


def subscribe(request: HttpRequest, wanted: Subscription) -> None:
    """Store this unsaved subscription, in place of any with its endpoint."""
    player = wanted.player
    with locked_player(player):
        same = Subscription.objects.filter(endpoint=wanted.endpoint)
        same.exclude(player=player).delete()  # and so what was waiting for them is not sent
        # Asking again for the same hour must not bring today's reminder twice.
        unchanged = same.filter(daily_at=wanted.daily_at, time_zone=wanted.time_zone).first()
        wanted.remind_at = unchanged.remind_at if unchanged else first_reminder(wanted)
        fields = ("p256dh", "auth", "daily_at", "time_zone", "remind_at", "subscribed_at", "status")
        stored, _ = Subscription.objects.update_or_create(
            {name: getattr(wanted, name) for name in ("player", "locale", *fields)},
            endpoint=wanted.endpoint,
        )
        _keep_newest(player)
    ids = [*(pk for pk in _ids_in(request) if pk != stored.pk), stored.pk][-MOST_KEPT:]
    request.session[_IN_SESSION] = ids


def renew(request: HttpRequest, player: Player, endpoint: str, p256dh: str, auth: str) -> bool:
    """Move this browser's subscription, with its reminder, to a new endpoint.

    Returns whether it has one: a renewal never turns push back on.
    """
    with locked_player(player):
        stored = latest_of_this_browser(request)
        if not stored or stored.player_id != player.pk:
            return False
        Subscription.objects.filter(endpoint=endpoint).exclude(pk=stored.pk).delete()
        Subscription.objects.filter(pk=stored.pk).update(
            endpoint=endpoint,
            p256dh=p256dh,
            auth=auth,
            status=Subscription.Status.WORKING,
            paused_until=None,
        )
    return True


def set_locale(request: HttpRequest, locale: str) -> None:
    of_this_browser(request).update(locale=locale)


def of_this_browser(request: HttpRequest) -> SubscriptionQuerySet:
    return Subscription.objects.filter(pk__in=_ids_in(request)).order_by("subscribed_at")


def latest_of_this_browser(request: HttpRequest) -> Subscription | None:
    """None once that has been turned off, even if the browser left an older one behind."""
    return Subscription.objects.filter(pk__in=_ids_in(request)[-1:]).first()


def of_other_browsers(request: HttpRequest, player: Player) -> SubscriptionQuerySet:
    return Subscription.objects.filter(player=player).exclude(pk__in=_ids_in(request))


def unsubscribe(player: Player, endpoint: str) -> None:
    player.subscriptions.filter(endpoint=endpoint).delete()


def unsubscribe_this_browser(request: HttpRequest, **_: object) -> None:
    of_this_browser(request).delete()


def unsubscribe_other_browsers(request: HttpRequest, player: Player) -> None:
    of_other_browsers(request, player).delete()


def unsubscribe_everywhere(player: Player, **_: object) -> None:
    player.subscriptions.all().delete()


def hand_over_subscriptions(guest: Player, account: Player) -> None:
    guest.subscriptions.update(player=account)
    _keep_newest(account)


def move_to_session(endpoint: str, old: SessionBase, new: SessionBase) -> None:
    """An installed app takes its own subscription out of the session that it shared."""
    ids = old.get(_IN_SESSION, [])
    own = Subscription.objects.filter(pk__in=ids, endpoint=endpoint)
    moved = list(own.values_list("pk", flat=True))
    old[_IN_SESSION], new[_IN_SESSION] = [pk for pk in ids if pk not in moved], moved


def subscriptions_data(player: Player) -> list[dict[str, Any]]:
    """For the player's download, without the keys."""
    fields = ("endpoint", "daily_at", "time_zone", "locale", "subscribed_at")
    return [dict(row) for row in player.subscriptions.order_by("pk").values(*fields)]


def _keep_newest(player: Player) -> None:
    oldest = player.subscriptions.order_by("-subscribed_at")[MOST_KEPT:]
    Subscription.objects.filter(pk__in=oldest.values("pk")).delete()


def _ids_in(request: HttpRequest) -> list[int]:
    return list(request.session.get(_IN_SESSION, []))
