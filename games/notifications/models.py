"""What is kept for players who are away.

Rows that a move adds have no constraint in the database, so that a move neither waits for what they
refer to nor fails if that has just been deleted.
"""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.play.models import Seat

MAX_ENDPOINT_LENGTH = 2048


class Subscription(models.Model):
    """A browser that has asked for push messages."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="subscriptions"
    )
    endpoint = models.CharField(max_length=MAX_ENDPOINT_LENGTH, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    daily_at = models.TimeField(null=True)
    time_zone = models.CharField(max_length=64)
    remind_at = models.DateTimeField(null=True, db_index=True, help_text="The next reminder.")
    subscribed_at = models.DateTimeField(default=timezone.now)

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
    title = models.TextField()
    body = models.TextField()
    path = models.TextField()
    made_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)
    expires_at = models.DateTimeField()
    tries = models.PositiveSmallIntegerField()

    class Meta:
        indexes = [models.Index(name="messages_in_turn", fields=["tries", "-due_at"])]

    def __str__(self) -> str:
        return self.title


class UnseenResult(models.Model):
    """The game ended, or a rematch was offered, while this seat's player was away."""

    seat = models.ForeignKey(Seat, models.CASCADE, db_constraint=False, related_name="+")

    def __str__(self) -> str:
        return f"Unseen result {self.pk}"
