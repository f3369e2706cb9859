"""What is kept for players who are away.

Rows that a move adds have no constraint in the database, so that a move neither waits for what they
refer to nor fails if that has just been deleted.
"""

from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.play.models import Seat

MAX_ENDPOINT_LENGTH = 2048


class SubscriptionQuerySet(models.QuerySet["Subscription"]):
    def live(self) -> Self:
        return self.exclude(status=Subscription.Status.EXPIRED)


class Subscription(models.Model):
    """A browser that has asked for push messages."""

    class Status(models.TextChoices):
        WORKING = "working"
        REFUSED = "refused"  # its service turned the last message down
        EXPIRED = "expired"  # kept for its reminder, until the browser renews it

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions"
    )
    endpoint = models.CharField(max_length=MAX_ENDPOINT_LENGTH, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    daily_at = models.TimeField(null=True)
    time_zone = models.CharField(max_length=64)
    locale = models.CharField(
        max_length=16, default="", db_default="", help_text="Empty for English."
    )
    remind_at = models.DateTimeField(null=True, db_index=True, help_text="The next reminder.")
    subscribed_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=8, choices=Status, default=Status.WORKING)
    paused_until = models.DateTimeField(null=True, help_text="Its service has asked for a wait.")

    objects = SubscriptionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Subscription {self.pk}"  # whoever has the endpoint can take it over


class Message(models.Model):
    """A push message that has yet to be accepted. Only `outbox.py` writes these."""

    subscription = models.ForeignKey(
        Subscription, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    seat = models.ForeignKey(
        Seat,
        models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        null=True,
        related_name="+",
        help_text="Not sent if this seat's player has the game open.",
    )
    event = models.CharField(max_length=32)
    values = models.JSONField(default=dict)
    path = models.TextField()
    made_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)
    expires_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(name="messages_in_turn", fields=["tries", "-due_at"])]

    def __str__(self) -> str:
        return self.event


class UnseenResult(models.Model):
    """The game has ended, or a rematch was offered, and no page has shown this seat's player."""

    seat = models.ForeignKey(Seat, models.CASCADE, db_constraint=False, related_name="+")
    version = models.PositiveIntegerField(default=0, help_text="The game's, when it had this news.")

    def __str__(self) -> str:
        return f"Unseen result {self.pk}"
