from django.db import models
from django.utils import timezone

from games.wording.text import capitals
from games.words.languages import language_field
from games.words.source import MAX_WORD_LENGTH
from solver.words import Tier


class WordEdit(models.Model):
    """One way in which the site's list differs from its dictionary."""

    language = language_field()
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    tier = models.PositiveSmallIntegerField(
        null=True,
        choices={tier.value: tier.name.capitalize() for tier in Tier},
        help_text="Empty where the word is removed.",
    )
    changed_at = models.DateTimeField("changed", default=timezone.now)

    class Meta:
        app_label = "puzzles"  # stored data: it names the table and the permissions
        verbose_name = "word-list edit"
        constraints = [models.UniqueConstraint(name="one_edit_a_word", fields=["language", "word"])]

    def __str__(self) -> str:
        return capitals(self.word)
