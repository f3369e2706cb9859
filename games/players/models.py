from django.contrib.auth.models import AbstractUser
from django.db import models

from games.players.names import MAX_NAME_LENGTH, validate_name


class Player(AbstractUser):
    """A guest, known only by a session, or an account that can sign in."""

    name = models.CharField(
        "display name", max_length=MAX_NAME_LENGTH, blank=True, validators=[validate_name]
    )
    is_guest = models.BooleanField("guest", default=False)
    bot = models.CharField(max_length=8, blank=True, editable=False, help_text="A bot's strength.")

    class Meta:
        verbose_name = "player"

    def __str__(self) -> str:
        return self.name or self.username[:MAX_NAME_LENGTH]
