from __future__ import annotations

from collections.abc import Collection
from dataclasses import fields
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import AgainstRules, Reason, Refusal
from games.players.names import is_blank
from games.players.offence import obscenity_in
from games.puzzles.pictures import DEFAULT_PICTURE, PICTURE_NAMES
from games.web.languages import page_language
from games.wording.refusals import message_of
from games.wording.text import capitals
from games.words.languages import language_field
from games.words.source import MAX_WORD_LENGTH
from games.words.wordlist import fold, site_words
from solver.languages import Language
from solver.words import needs_stretch

MAX_TITLE_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 160
BLANK_TITLE = gettext_lazy("A title needs at least one visible character.")
_SLUG_LENGTH, _SLUG_CHARACTERS = 16, "abcdefghjkmnpqrstuvwxyz23456789"

validate_title = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]",
    gettext_lazy("It holds a character that cannot be shown."),
    inverse_match=True,
)


def validate_decency(title: str) -> None:
    check_decency(title, page_language())


def check_decency(title: str, language: Language) -> None:
    if title and is_blank(title):
        raise ValidationError(BLANK_TITLE, code="blank")
    if word := obscenity_in(title, language):
        message = _("%(word)s can be read as a rude word, and anyone may see this.")
        raise ValidationError(message % {"word": capitals(word)}, code="offensive")


TITLE_RULES = (validate_title, validate_decency)


def pair_name(pair: tuple[str, str]) -> str:
    # Translators: names a puzzle by its first and last words, as in "COLD to WARM".
    name = _("%(start)s to %(target)s")
    return name % {"start": capitals(pair[0]), "target": capitals(pair[1])}


class PuzzleQuerySet(models.QuerySet["Puzzle"]):
    def in_language(self, language: str) -> PuzzleQuerySet:
        return self.filter(language=language)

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

    language = language_field()
    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True, validators=TITLE_RULES)
    date = models.DateField(
        null=True,
        blank=True,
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

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_puzzle_a_day",
                fields=["date", "language"],
                violation_error_message="That day has a puzzle already.",
            )
        ]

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
    def stretch(self) -> bool:
        return needs_stretch(*self.pair)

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
        self.start, self.target = (fold(word, self.language) for word in self.pair)
        solution = self.solution or [None]
        return (solution[0], solution[-1]) != self.pair

    def _solve(self) -> None:
        try:
            words = site_words(self.language).suited_to(*self.pair)
            self.take_figures(solve_puzzle(*self.pair, words))
        except Refusal as refusal:
            raise ValidationError(message_of(refusal), code=refusal.code) from refusal


def new_slug() -> str:
    """About 79 random bits, like a game's id."""
    return get_random_string(_SLUG_LENGTH, _SLUG_CHARACTERS)


def slug_for(text: str) -> str:
    """As hard to guess, but the same each time."""
    digest = salted_hmac("pack", text, algorithm="sha256").digest()[:_SLUG_LENGTH]
    return "".join(_SLUG_CHARACTERS[byte % len(_SLUG_CHARACTERS)] for byte in digest)


class PackQuerySet(models.QuerySet["Pack"]):
    def curated(self) -> PackQuerySet:
        """Those that are the curators' to change."""
        return self.filter(models.Q(published=True) | models.Q(owner=None))


class Pack(models.Model):
    """Someone's run of puzzles. The shipped packs are not stored."""

    language = language_field()
    title = models.CharField(max_length=MAX_TITLE_LENGTH, validators=TITLE_RULES)
    slug = models.SlugField(
        unique=True,
        default=new_slug,
        validators=[validate_decency],
        help_text="Its address under /packs/. With that of a shipped pack, it takes its place.",
    )
    description = models.CharField(
        max_length=MAX_DESCRIPTION_LENGTH, blank=True, validators=TITLE_RULES
    )
    picture = models.CharField(max_length=24, choices=PICTURE_NAMES, default=DEFAULT_PICTURE)
    published = models.BooleanField("listed", default=True, help_text="Shown on /packs.")
    taken_down = models.BooleanField(default=False, help_text="Its link leads nowhere.")
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, editable=False, related_name="packs"
    )
    version = models.PositiveIntegerField(default=1, editable=False)

    objects = PackQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("pack", args=[self.slug])

    @property
    def is_curated(self) -> bool:
        return self.published or self.owner_id is None

    @property
    def is_open(self) -> bool:
        """Whether its link works. One with no owner has a slug that can be guessed."""
        return not self.taken_down and (self.published or self.owner_id is not None)


class PackPuzzle(models.Model):
    """A set ladder, or a pair, which is judged by the word list of the moment."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="puzzles")
    place = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Empty for last.")
    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True, validators=TITLE_RULES)
    stretch = models.BooleanField(default=False)
    words = models.JSONField(null=True, help_text="Those of a set ladder, its ends included.")
    clues = models.JSONField(null=True, help_text="For each of them, its author's clue or null.")
    key = models.CharField(max_length=24, blank=True, help_text="The editor knows it by this.")

    class Meta:
        ordering = [models.F("place").asc(nulls_last=True), "pk"]

    def __str__(self) -> str:
        return pair_name(self.pair)

    @property
    def pair(self) -> tuple[str, str]:
        return self.start, self.target
