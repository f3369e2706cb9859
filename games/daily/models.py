import hashlib
from typing import Self

from django.conf import settings
from django.db import models

from games.play.models import Game
from games.puzzles.models import Puzzle


def route_digest(moves: list[str]) -> str:
    """Short enough to index, however long the ladder."""
    return hashlib.sha256(" ".join(moves).encode()).hexdigest()[:16]


class AttemptQuerySet(models.QuerySet["Attempt"]):
    def finished(self) -> Self:
        """The scored attempts that have ended."""
        # `__in`, so that SQLite reads `scored` from the index.
        return self.filter(scored__in=[True], ended_at__isnull=False)


class Attempt(models.Model):
    """A player's Solo game of a day's puzzle. Its result is stored when the game ends."""

    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="attempts", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts")
    game = models.OneToOneField(Game, models.CASCADE, related_name="attempt")
    scored = models.BooleanField(
        default=True, help_text="Signing in can leave two attempts at a day. One is scored."
    )

    ended_at = models.DateTimeField(null=True)
    over_par = models.PositiveSmallIntegerField(
        "steps over par", null=True, help_text="Empty unless the target was reached."
    )
    hints = models.PositiveSmallIntegerField(default=0)
    route = models.CharField(
        max_length=16, blank=True, help_text="The same for all who reached the target the same way."
    )
    in_streak = models.BooleanField(default=False)

    objects = AttemptQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_scored_attempt_a_day",
                fields=["player", "puzzle"],
                condition=models.Q(scored=True),
            )
        ]
        # They hold all that a day's tally reads.
        indexes = [
            models.Index(
                name="attempts_tally", fields=["puzzle", "scored", "over_par", "hints", "ended_at"]
            ),
            models.Index(name="attempts_routes", fields=["puzzle", "route", "scored"]),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.puzzle.date}"

    @property
    def at_par(self) -> bool:
        return self.over_par == 0 and not self.hints

    @property
    def is_flawless(self) -> bool:
        return self.at_par and not self.game.undos
