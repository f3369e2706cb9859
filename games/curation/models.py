from django.conf import settings
from django.db import models
from django.utils import timezone

from games.wording.text import capitals
from games.words.languages import language_field
from games.words.source import MAX_WORD_LENGTH


class Suggestion(models.Model):
    """A word that players would like in the list."""

    class Status(models.TextChoices):
        OPEN = "open"
        ADDED = "added"
        DISMISSED = "dismissed"

    language = language_field()
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    # Kept beside `players`, so that the list sorts by an index and outlives deleted guests.
    count = models.PositiveIntegerField("players", default=0)
    players = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    suggested_at = models.DateTimeField("last suggested", default=timezone.now)

    class Meta:
        verbose_name = "suggested word"
        constraints = [
            models.UniqueConstraint(name="one_suggestion_a_word", fields=["language", "word"])
        ]
        indexes = [
            models.Index(name="suggestions_queue", fields=["language", "status", "-count", "word"])
        ]

    def __str__(self) -> str:
        return capitals(self.word)
