from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from games.engine.puzzles import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Refusal
from games.puzzles.wordlist import site_words
from solver.words import capitals, normalize

MAX_WORD_LENGTH = 64


class Puzzle(models.Model):
    """A valid pair of words with its figures as they were judged, and perhaps a day."""

    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    title = models.CharField(max_length=80, blank=True)
    date = models.DateField(
        null=True, blank=True, unique=True, help_text="The day on which it is the daily puzzle."
    )
    par = models.PositiveSmallIntegerField(editable=False)
    everyday_par = models.PositiveSmallIntegerField(
        "par in everyday words", null=True, editable=False
    )
    fair = models.BooleanField(editable=False)
    solution = models.JSONField(editable=False)

    def __str__(self) -> str:
        return f"{capitals(self.start)} to {capitals(self.target)}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._needs_solving():
            self._solve()
        super().save(*args, **kwargs)

    def clean(self) -> None:
        if self.start and self.target and self._needs_solving():
            self._solve()
        moved = not Puzzle.objects.filter(pk=self.pk, date=self.date).exists()
        if self.date and moved and self.date < timezone.localdate():
            raise ValidationError({"date": "That day is past. Choose today or a later day."})

    def take_figures(self, solved: SolvedPuzzle) -> None:
        self.start, self.target, self.solution = solved.start, solved.target, solved.solution
        self.par, self.everyday_par, self.fair = solved.par, solved.everyday_par, solved.fair

    def _needs_solving(self) -> bool:
        self.start, self.target = normalize(self.start), normalize(self.target)
        solution = self.solution or [None]
        return (solution[0], solution[-1]) != (self.start, self.target)

    def _solve(self) -> None:
        try:
            self.take_figures(solve_puzzle(self.start, self.target, site_words()))
        except Refusal as refusal:
            raise ValidationError(refusal.message, code=refusal.code) from refusal
