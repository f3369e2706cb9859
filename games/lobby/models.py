from django.conf import settings
from django.db import models
from django.utils import timezone

from games.play.models import Game
from games.words.languages import language_field


class Ticket(models.Model):
    """An open socket that waits for a quick match."""

    id = models.UUIDField(primary_key=True)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tickets")
    mode = models.CharField(max_length=16)
    language = language_field()
    rating = models.IntegerField()
    provisional = models.BooleanField()
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, help_text="Its process keeps renewing it.")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.player} for {self.mode}"

    @property
    def queue(self) -> tuple[str, str]:
        return self.language, self.mode
