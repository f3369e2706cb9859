from django.conf import settings
from django.db import models

from games.engine.puzzles.levels import Estimate, level_of
from games.play.models import Game
from games.words.languages import language_field


class PracticeGame(models.Model):
    """A Solo game that practice handed out. A player's latest in a language has their rating."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="practice")
    game = models.OneToOneField(Game, models.CASCADE, related_name="practice")
    language = language_field()
    puzzle_rating = models.IntegerField()
    retry_of = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+", help_text="A retry is unrated."
    )

    rating_before = models.IntegerField()
    mu = models.FloatField(help_text="The player's rating; once the game is over, the new one.")
    sigma = models.FloatField()
    ended_at = models.DateTimeField(null=True)
    over_par = models.PositiveSmallIntegerField(
        "steps over par", null=True, help_text="Empty unless the target was reached."
    )
    hints = models.PositiveSmallIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    retry_on = models.DateField(null=True, help_text="From when a miss is offered again.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_open_practice_game",
                fields=["player", "language"],
                condition=models.Q(ended_at=None),
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.game}"

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.mu, self.sigma)

    @property
    def level(self) -> int:
        return level_of(self.estimate.rating)

    @property
    def at_par(self) -> bool:
        return self.over_par == 0 and not self.hints
