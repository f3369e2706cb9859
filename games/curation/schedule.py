"""Which days may still change, and changing them safely."""

import datetime as dt
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.utils import timezone

from games.curation.bulk import PreparedSave
from games.daily.models import Attempt
from games.engine.refusals import Code, Refusal
from games.puzzles.models import Puzzle
from games.words.wordlist import Edits, stored_edits


class Outdated(Refusal):
    def __init__(self) -> None:
        message = "The puzzles or the word list changed meanwhile, so nothing was saved. Try again."
        super().__init__(Code.STALE, message)


class Basis(NamedTuple):
    """What a plan rests on. Plans are made outside a transaction, and kept only if this holds."""

    today: dt.date
    today_is_played: bool
    edits: Edits
    puzzles: list[tuple[object, ...]]

    @classmethod
    def now(cls) -> "Basis":
        puzzles = Puzzle.objects.order_by("pk").values_list(
            "pk", "start", "target", "date", "title"
        )
        return cls(timezone.localdate(), today_is_played(), stored_edits(), list(puzzles))

    def is_settled(self, day: dt.date) -> bool:
        return day < self.today or (day == self.today and self.today_is_played)


@contextmanager
def exclusively() -> Iterator[None]:
    """A transaction that other curators, and today's first player, wait for."""
    with transaction.atomic():
        # A row that always exists stands in for a lock on the table. SQLite needs neither.
        table = ContentType.objects.get_for_model(Puzzle)
        ContentType.objects.select_for_update(no_key=True).get(pk=table.pk)
        Puzzle.objects.select_for_update().filter(date=timezone.localdate()).first()
        yield


def today_is_played() -> bool:
    return Attempt.objects.filter(puzzle__date=timezone.localdate()).exists()


def is_settled(puzzle: Puzzle) -> bool:
    """Whether its words, par and day can no longer change."""
    return puzzle.is_past or (puzzle.date is not None and puzzle.attempts.exists())


def unschedule(puzzles: list[Puzzle]) -> None:
    with exclusively():
        chosen, today = Puzzle.objects.filter(pk__in=[p.pk for p in puzzles]), timezone.localdate()
        for puzzle in chosen.filter(date__lte=today):
            if is_settled(puzzle):
                why = "its day is past" if puzzle.is_past else "it has been played"
                raise Refusal(Code.NOT_ALLOWED, f"Nothing was moved. {puzzle} must stay: {why}.")
        chosen.update(date=None)


def swap_days(one: Puzzle, other: Puzzle) -> None:
    """Either may be in reserve, which the other then joins."""
    with exclusively():
        for puzzle in (one, other):
            puzzle.refresh_from_db()
            if puzzle.fault:
                raise Refusal(Code.NOT_ALLOWED, f"{puzzle} is broken. {puzzle.fault}")
        if one.date == other.date:
            raise Refusal(Code.NOT_ALLOWED, "Neither puzzle has a day.")
        unschedule([one, other])
        for puzzle, day in ((one, other.date), (other, one.date)):
            Puzzle.objects.filter(pk=puzzle.pk).update(date=day, picked=False)


def store(save: PreparedSave, expected: Basis, vacating: Iterable[Puzzle] = ()) -> None:
    """Save puzzles, once those that are `vacating` have given up their days."""
    with exclusively():
        if expected != Basis.now():
            raise Outdated
        Puzzle.objects.filter(pk__in=[puzzle.pk for puzzle in vacating]).update(date=None)
        try:
            save.run()
        except IntegrityError:  # the site has just picked today's puzzle
            raise Outdated from None
