"""Games as they are stored. Only this app writes them."""

from enum import StrEnum
from typing import Protocol, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine.position import Mode
from games.engine.values import Status, Termination
from games.puzzles.models import pair_name
from games.puzzles.packs import PuzzleKey
from games.wording.modes import mode_names
from games.wording.text import capitals
from games.words.languages import language_field
from games.words.source import MAX_WORD_LENGTH

MAX_COMMAND_ID_LENGTH = 64
GAME_ID_LENGTH = 16


def new_game_id() -> str:
    """About 79 random bits, in characters that survive chat apps and being read aloud."""
    return get_random_string(GAME_ID_LENGTH, "abcdefghjkmnpqrstuvwxyz23456789")


def is_game_id(text: str) -> bool:
    return len(text) == GAME_ID_LENGTH and text.isascii() and text.isalnum()


def mode_choices() -> dict[str, str]:
    return mode_names()


def status_choices() -> dict[str, str]:
    return _choices(Status)


def reason_choices() -> dict[str, str]:
    return _choices(Termination)


def _choices(members: type[StrEnum]) -> dict[str, str]:
    return {member.value: member.replace("_", " ").capitalize() for member in members}


class Figures(Protocol):
    """A solved puzzle, or a stored copy of one: whatever has `Game.FIGURES`."""

    @property
    def par(self) -> int: ...


class Game(models.Model):
    FIGURES = ("start", "target", "par", "everyday_par", "solution", "stretch", "language")
    """What it keeps of its puzzle."""

    id = models.CharField(primary_key=True, max_length=GAME_ID_LENGTH, default=new_game_id)
    mode = models.CharField(max_length=16, choices=mode_choices)
    language = language_field()
    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    par = models.PositiveSmallIntegerField()
    everyday_par = models.PositiveSmallIntegerField("par in everyday words", null=True)
    solution = models.JSONField()
    stretch = models.BooleanField(default=False, db_default=False)
    clues = models.JSONField(null=True, help_text="For each word of a ladder that someone made.")
    pack = models.CharField(
        max_length=50, blank=True, default="", db_default="", help_text="The slug of its pack."
    )
    hint_limit = models.PositiveSmallIntegerField(null=True)
    clock = models.PositiveSmallIntegerField("clock, in seconds", null=True)
    public = models.BooleanField(default=False, help_text="Shown in the lobby and on profiles.")
    family = models.BooleanField(default=False, help_text="Rude words count as not in the list.")
    matched = models.BooleanField("quick match", default=False)
    rated = models.BooleanField(default=False)
    watchable = models.BooleanField(default=True, db_default=True)
    home = models.CharField(
        max_length=64,
        blank=True,
        db_default="",
        default="",
        help_text="The path of the page where it is played, if another feature has made it.",
    )
    secret_through = models.DateField(
        null=True, help_text="The last day on which its puzzle is kept from those yet to play it."
    )
    # Those features find their games by these. Nothing in this app reads them.
    day = models.DateField(null=True, help_text="The day whose puzzle this is an attempt at.")
    room = models.CharField(max_length=6, blank=True, help_text="The code of its room.")

    version = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16, choices=status_choices, default=Status.WAITING.value)
    hints = models.JSONField(default=list)
    tie_offer = models.PositiveSmallIntegerField(null=True)
    undone = models.JSONField(null=True, help_text="The latest undo, until the next move.")
    undos = models.JSONField(null=True, help_text="For each undo, the seat that made it.")
    winner = models.PositiveSmallIntegerField("winning seat", null=True)
    reason = models.CharField(max_length=16, choices=reason_choices, blank=True)

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    begun_at = models.DateTimeField(null=True, help_text="When the first move or hint was made.")
    changed_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, help_text="When its clock or invitation runs out.")
    bot_at = models.DateTimeField(null=True, help_text="When its bot next moves.")

    rematch_offer = models.PositiveSmallIntegerField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    race = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="continuations",
        db_index=False,
        help_text="The Race whose ladder this Solo game goes on with.",
    )

    class Meta:
        indexes = [
            models.Index(
                name="games_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                name="bots_due", fields=["bot_at"], condition=models.Q(bot_at__isnull=False)
            ),
            models.Index(
                name="continuations", fields=["race"], condition=models.Q(race__isnull=False)
            ),
            models.Index(
                name="public_games",
                fields=["status", "-changed_at"],
                condition=models.Q(public=True),
            ),
        ]

    def __str__(self) -> str:
        return pair_name((self.start, self.target))

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.pk])

    @property
    def puzzle_key(self) -> PuzzleKey:
        return PuzzleKey.of(
            self.start, self.target, self.stretch, self.language, self.clues and self.solution
        )

    @property
    def is_secret(self) -> bool:
        return self.secret_through is not None and self.secret_through >= timezone.localdate()

    @classmethod
    def of(cls, mode: Mode, puzzle: Figures, *, hints: int | None = None, **fields: object) -> Self:
        """An unsaved game, with the puzzle's figures as they are now."""
        fields |= {name: getattr(puzzle, name) for name in cls.FIGURES}
        fields["family"] = fields.get("family") or settings.LADDER_FAMILY
        hint_limit = mode.hint_limit if hints is None or mode.hint_limit is None else hints
        return cls(mode=mode.key, hint_limit=hint_limit, **fields)


class Seat(models.Model):
    class Presence(models.TextChoices):
        HERE = "here"
        AWAY = "away"
        GONE = "gone"

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    earlier_wins = models.PositiveIntegerField(default=0, help_text="In this run of rematches.")
    rating = models.IntegerField(null=True, help_text="In a quick match; once rated, the new one.")
    provisional = models.BooleanField(default=False)
    rating_change = models.IntegerField(null=True)
    presence = models.CharField(max_length=4, choices=Presence, default=Presence.HERE)
    left_at = models.DateTimeField(null=True, help_text="Empty while a socket is open.")

    class Meta:
        ordering = ["number"]
        indexes = [
            models.Index(
                name="seats_left",
                fields=["presence", "left_at"],
                condition=models.Q(left_at__isnull=False),
            )
        ]
        constraints = [
            models.UniqueConstraint(name="one_player_a_seat", fields=["game", "number"]),
            models.UniqueConstraint(name="one_seat_a_player", fields=["game", "player"]),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Move(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField(help_text="The game's version once it was played.")
    seat = models.PositiveSmallIntegerField()
    word = models.CharField(max_length=MAX_WORD_LENGTH)
    verdict = models.CharField(max_length=16, blank=True, help_text="As it was judged at the time.")
    played_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["version"]
        constraints = [
            models.UniqueConstraint(name="one_move_a_version", fields=["game", "version"])
        ]

    def __str__(self) -> str:
        return capitals(self.word)


class Receipt(models.Model):
    """A command that succeeded, kept so that sending it again changes nothing."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="receipts", db_index=False)
    command_id = models.CharField(max_length=MAX_COMMAND_ID_LENGTH)
    result = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_receipt_a_command", fields=["seat", "command_id"])
        ]

    def __str__(self) -> str:
        return self.command_id


class Process(models.Model):
    """A running server. When it falls silent, its sockets count as closed."""

    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.pk)


class Attendance(models.Model):
    """A seat's player has at least one socket open on a process."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="attendances", db_index=False)
    process = models.ForeignKey(Process, models.CASCADE)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_attendance", fields=["seat", "process"])]

    def __str__(self) -> str:
        return f"{self.seat} on {self.process}"
