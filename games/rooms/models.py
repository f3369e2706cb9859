"""Rooms as they are stored. A room's rows change only under its lock: see `store.py`."""

from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.modes import MODES
from games.engine.values import Termination
from games.play.models import Figures, Game, mode_choices
from games.players.names import MAX_NAME_LENGTH, validate_name
from games.puzzles.models import MAX_TITLE_LENGTH, TITLE_RULES, pair_name
from games.puzzles.starters import Pair
from games.rooms.codes import CODE_LENGTH, PASS_LENGTH, new_code, new_pass
from games.words.languages import language_field
from games.words.source import MAX_WORD_LENGTH


class Room(models.Model):
    code = models.CharField(primary_key=True, max_length=CODE_LENGTH, default=new_code)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, validators=TITLE_RULES)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="hosted_rooms"
    )
    language = language_field()
    daily = models.BooleanField(default=False, help_text="Each day's daily is its round.")
    family = models.BooleanField(default=True, help_text="Rude words count as not in the list.")
    challenge = models.ForeignKey(
        Game, models.SET_NULL, null=True, related_name="+", help_text="The game to be beaten."
    )

    locked = models.BooleanField(default=False, help_text="Nobody new can join.")
    hide_scores = models.BooleanField(default=False)
    podium = models.BooleanField(default=False, help_text="Finished, until another round starts.")
    scored_since = models.DateTimeField(null=True, help_text="When the scores started afresh.")
    shown_from = models.PositiveIntegerField(
        default=1, db_default=1, help_text="An earlier round is no longer on its pages."
    )

    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.pk])

    @property
    def needs_host(self) -> bool:
        """To start its rounds. A daily table and a challenge have theirs without one."""
        return not self.daily and self.challenge_id is None


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> Self:
        return self.filter(status=Member.Status.PRESENT)

    def able_to_play(self) -> Self:
        """Present, and not banned from the site."""
        return self.present().filter(player__is_active=True)


class Member(models.Model):
    class Status(models.TextChoices):
        PRESENT = "present"
        REMOVED = "removed"
        LEFT = "left"  # kept, so that coming back gives no second try at a round

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=MAX_NAME_LENGTH, validators=[validate_name])
    status = models.CharField(max_length=8, choices=Status, default=Status.PRESENT)
    points = models.PositiveIntegerField(default=0, help_text="The sum of their results.")
    joined_at = models.DateTimeField(default=timezone.now)
    finished = models.JSONField(
        default=list, help_text="Their finished places in the assignment, copied from the results."
    )
    pass_code = models.CharField("pass", max_length=PASS_LENGTH, default=new_pass)
    wrong_passes = models.PositiveSmallIntegerField(default=0, db_default=0)
    first_wrong_pass_at = models.DateTimeField(null=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(name="one_membership", fields=["room", "player"])]

    def __str__(self) -> str:
        return self.name

    @property
    def is_present(self) -> bool:
        return self.status == Member.Status.PRESENT


class Assignment(models.Model):
    """A pack that a room was given, as it was then."""

    class Pace(models.TextChoices):
        HOST = "host"
        OWN = "own"

    room = models.ForeignKey(Room, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=MAX_TITLE_LENGTH)
    picture = models.CharField(max_length=24)
    pace = models.CharField(max_length=4, choices=Pace)
    puzzles = models.JSONField(help_text="For each, the fields of its round.")
    due = models.DateTimeField(null=True)
    is_current = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_homework(self) -> bool:
        return self.pace == Assignment.Pace.OWN

    @property
    def is_open(self) -> bool:
        return not self.ended_at and not (self.due and self.due <= timezone.now())

    def round_at(self, place: int) -> "Round":
        """Unsaved. Places count from 1."""
        terms = {"assignment": self, "place": place, "is_homework": self.is_homework}
        return Round(**self.puzzles[place - 1], **terms, room_id=self.room_id)


class Round(models.Model):
    PUZZLE = (*Game.FIGURES, "mode", "clues", "title")

    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveIntegerField()
    mode = models.CharField(max_length=16, choices=mode_choices)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    language = language_field()
    start = models.CharField(max_length=MAX_WORD_LENGTH)
    target = models.CharField(max_length=MAX_WORD_LENGTH)
    par = models.PositiveSmallIntegerField()
    everyday_par = models.PositiveSmallIntegerField("par in everyday words", null=True)
    solution = models.JSONField()
    stretch = models.BooleanField(default=False, db_default=False)
    clues = models.JSONField(null=True, help_text="For each word of a ladder that someone made.")
    assignment = models.ForeignKey(Assignment, models.CASCADE, null=True, related_name="rounds")
    place = models.PositiveSmallIntegerField(null=True, help_text="In its assignment, from 1.")
    is_homework = models.BooleanField(
        default=False, db_default=False, help_text="Open beside others, and never the latest."
    )
    clock = models.PositiveSmallIntegerField("clock, in seconds", null=True)
    bonuses_given = models.PositiveSmallIntegerField(default=0)  # their results may be deleted

    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(
        null=True, help_text="When its time runs out. Once over, set until all its games are too."
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(name="one_round_a_number", fields=["room", "number"])
        ]
        indexes = [
            models.Index(
                name="rounds_due", fields=["due_at"], condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                name="rounds_open",
                fields=["start", "target"],
                condition=models.Q(ended_at__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return pair_name(self.pair)

    @classmethod
    def of(cls, puzzle: Figures, **fields: object) -> Self:
        """An unsaved round, with the puzzle's figures as they are now."""
        return cls(**{name: getattr(puzzle, name) for name in Game.FIGURES}, **fields)

    @property
    def pair(self) -> Pair:
        return self.start, self.target

    def unsaved_game(self, room: Room, *, is_timed: bool = True) -> Game:
        terms: dict[str, object] = {"family": room.family, "clues": self.clues}
        if is_timed and self.clock:  # homework has none: its games end with their round
            terms |= {"clock": self.clock, "due_at": self.due_at}
        terms |= {"room": room.pk, "home": room.get_absolute_url(), "watchable": False}
        return Game.of(MODES[self.mode], self, hints=None, **terms)


class ResultQuerySet(models.QuerySet["RoundResult"]):
    def final(self) -> Self:
        """Homework that was cut short can be begun again, if it is open."""
        cut_short = models.Q(round__is_homework=True, game__reason=Termination.TIMEOUT)
        return self.filter(finished=True).exclude(cut_short)


class RoundResult(models.Model):
    """How a member's game stands, copied at each move, so that a room is read without its games."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="results", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="results")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    ladder = models.JSONField()
    hints = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    reached = models.BooleanField(default=False)
    points = models.PositiveSmallIntegerField(default=0)
    seconds = models.PositiveIntegerField(null=True, help_text="How long it took to finish.")
    seen = models.BooleanField(db_default=False, help_text="A challenge's maker has been shown it.")
    wrong_tries = models.JSONField(
        default=list, help_text="For each: its command's id, the word before it, and the word."
    )
    hinted_after = models.JSONField(default=list, help_text="The top word at each hint.")

    objects = ResultQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_result", fields=["round", "member"])]

    def __str__(self) -> str:
        return f"{self.member} in {self.round}"

    @property
    def steps(self) -> int:
        return len(self.ladder) - 1

    @property
    def wrong_words(self) -> list[str]:
        return [word for _, _, word in self.wrong_tries]
