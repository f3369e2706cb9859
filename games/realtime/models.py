from django.db import models
from django.utils import timezone


class Revocation(models.Model):
    """Closes the sockets that a player, or one session, had open at that moment."""

    player_id = models.BigIntegerField(null=True)  # no key: it has to outlive a deleted player
    session = models.CharField(max_length=64, blank=True, help_text="The digest of its key.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "play"  # stored data: it names the table

    def __str__(self) -> str:
        return f"Revocation at {self.at}"
