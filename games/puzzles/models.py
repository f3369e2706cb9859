from __future__ import annotations

from collections.abc import Collection
from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.utils import timezone
from django.utils.formats import date_format

from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import AgainstRules, Reason, Refusal
from games.players.names import is_blank
from games.players.offence import obscenity_in
from games.puzzles.pictures import DEFAULT_PICTURE, PICTURE_NAMES
from games.wording.refusals import message_of
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import site_words
from solver.words import capitals, normalize

MAX_TITLE_LENGTH = 80

validate_title = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]",
    "It holds a character that cannot be shown.",
    inverse_match=True,
)


def validate_decency(title: str) -> None:
    if title and is_blank(title):
        raise ValidationError("A title needs at least one visible character.", code="blank")
    if word := obscenity_in(title):
        message = f"{capitals(word)} can be read as a rude word, and anyone may see this."
        raise ValidationError(message, code="offensive")


TITLE_RULES = (validate_title, validate_decency)


def pair_name(pair: tuple[str, str]) -> str:
    return f"{capitals(pair[0])} to {capitals(pair[1])}"


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def reserve(self) -> PuzzleQuerySet:
        """Those that wait for a day."""
        return self.filter(date=None, fault="")

    def of_pair(self, pair: tuple[str, str]) -> PuzzleQuerySet:
        """One, unless a curator has asked for a repeat."""
        return self.filter(start=pair[0], target=pair[1])

    def not_past(self) -> PuzzleQuerySet:
        return self.exclude(date__lt=timezone.localdate())


class Puzzle(models.Model):
    """A valid pair of words with its figures as they were judged, and perhaps a day."""

    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True, validators=TITLE_RULES)
    date = models.DateField(
        null=True,
        blank=True,
        unique=True,
        help_text="The day on which it is the daily puzzle. Without one, it waits in reserve.",
    )
    picked = models.BooleanField("picked by the site", default=False, editable=False)

    par = models.PositiveSmallIntegerField(editable=False)
    everyday_par = models.PositiveSmallIntegerField(
        "par in everyday words", null=True, editable=False
    )
    fair = models.BooleanField(editable=False)
    solution = models.JSONField(editable=False)
    ladder_count = models.PositiveBigIntegerField("shortest ladders", editable=False)
    difficulty = models.CharField(
        max_length=8,
        choices={level.value: level.capitalize() for level in Difficulty},
        editable=False,
    )
    fault = models.TextField(
        blank=True,
        editable=False,
        help_text="The engine's reason, if a change to the word list has broken it.",
    )
    fault_values = models.JSONField(null=True, editable=False)
    lost_day = models.DateField(null=True, editable=False, help_text="It had this when it broke.")

    objects = PuzzleQuerySet.as_manager()

    def __str__(self) -> str:
        return pair_name(self.pair)

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._has_new_words():
            self._solve()
        super().save(*args, **kwargs)

    @classmethod
    def of(cls, solved: SolvedPuzzle, *, title: str = "") -> Puzzle:
        """An unsaved puzzle from a pair that is solved already."""
        puzzle = cls(title=title)
        puzzle.take_figures(solved)
        return puzzle

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        """A stored title stands, though it may be older than the rule against rude words."""
        is_stored = Puzzle.objects.filter(pk=self.pk, title=self.title).exists()
        super().clean_fields({*(exclude or ()), "title"} if is_stored else exclude)

    def clean(self) -> None:
        if self.start and self.target and (self._has_new_words() or (self.fault and self.date)):
            self._solve()
        moved = not Puzzle.objects.filter(pk=self.pk, date=self.date).exists()
        if self.is_past and moved:
            raise ValidationError({"date": "That day is past. Choose today or a later day."})

    @property
    def pair(self) -> tuple[str, str]:
        return self.start, self.target

    @property
    def is_past(self) -> bool:
        return self.date is not None and self.date < timezone.localdate()

    @property
    def fault_message(self) -> str:
        """Empty unless it is broken."""
        if not self.fault:
            return ""
        why = message_of(AgainstRules(Reason[self.fault.upper()], **self.fault_values or {}))
        return f"{why} Day lost: {date_format(self.lost_day, 'j M Y')}." if self.lost_day else why

    def solved(self) -> SolvedPuzzle:
        """The figures as they are stored, whatever has become of the word list."""
        figures = {field.name: getattr(self, field.name) for field in fields(SolvedPuzzle)}
        return SolvedPuzzle(**figures)

    def take_figures(self, solved: SolvedPuzzle) -> None:
        vars(self).update(vars(solved), difficulty=solved.difficulty.value)
        self.fault, self.fault_values, self.lost_day = "", None, None

    def mark_broken(self, refusal: AgainstRules) -> None:
        self.fault, self.fault_values = refusal.reason.name.lower(), refusal.values
        self.lost_day, self.date = self.date or self.lost_day, None

    def _has_new_words(self) -> bool:
        self.start, self.target = normalize(self.start), normalize(self.target)
        solution = self.solution or [None]
        return (solution[0], solution[-1]) != self.pair

    def _solve(self) -> None:
        try:
            self.take_figures(solve_puzzle(self.start, self.target, site_words()))
        except Refusal as refusal:
            raise ValidationError(message_of(refusal), code=refusal.code) from refusal


class Pack(models.Model):
    """A curator's run of puzzles on one theme. The shipped packs are not stored."""

    title = models.CharField(max_length=MAX_TITLE_LENGTH, validators=TITLE_RULES)
    slug = models.SlugField(
        unique=True,
        validators=[validate_decency],
        help_text="Its address under /packs/. With that of a shipped pack, it takes its place.",
    )
    description = models.CharField(max_length=160, blank=True, validators=TITLE_RULES)
    picture = models.CharField(max_length=24, choices=PICTURE_NAMES, default=DEFAULT_PICTURE)
    published = models.BooleanField(default=True, help_text="Players see only published packs.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title


class PackPuzzle(models.Model):
    """It has no figures: it is judged by the word list of the moment, like any pair."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="puzzles", db_index=False)
    place = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty for last.")
    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True, validators=TITLE_RULES)

    class Meta:
        ordering = [models.F("place").asc(nulls_last=True), "pk"]
        constraints = [
            models.UniqueConstraint(name="a_pair_once_a_pack", fields=["pack", "start", "target"])
        ]

    def __str__(self) -> str:
        return pair_name(self.pair)

    @property
    def pair(self) -> tuple[str, str]:
        return self.start, self.target
