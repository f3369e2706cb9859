from django.conf import settings
from django.db import models

from games.play.models import mode_choices

FIRST_RATING = 1500.0
FIRST_UNCERTAINTY = 350.0
PROVISIONAL_GAMES = 10


class Rating(models.Model):
    """An account's strength in one mode: the mean and the deviation of an estimate."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    mode = models.CharField(max_length=16, choices=mode_choices)
    mu = models.FloatField(default=FIRST_RATING)
    sigma = models.FloatField(default=FIRST_UNCERTAINTY)
    games = models.PositiveIntegerField(default=0)
    provisional = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_rating_a_mode", fields=["player", "mode"])]
        indexes = [models.Index(name="leaderboard", fields=["mode", "provisional", "-mu"])]

    def __str__(self) -> str:
        return f"{self.value}{'?' if self.provisional else ''}"

    @property
    def value(self) -> int:
        return round(self.mu)
