"""Which days may still change, and changing them safely."""

import datetime as dt
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.contenttypes.models import ContentType
from django.db import IntegrityError, transaction
from django.utils import timezone

from games.curation.changes import Change
from games.daily.models import Attempt
from games.puzzles.models import Puzzle
from games.web.refusals import NotAllowed, Stale
from games.words.wordlist import Edits, stored_edits

_COLUMNS = [field.name for field in Puzzle._meta.concrete_fields if not field.primary_key]


class Outdated(Stale):
    def __init__(self) -> None:
        message = "The puzzles or the word list changed meanwhile, so nothing was saved. Try again."
        super().__init__(message)


class Basis(NamedTuple):
    """What a plan rests on. Plans are made outside a transaction, and kept only if this holds."""

    language: str
    today: dt.date
    today_is_played: bool
    edits: Edits
    puzzles: list[tuple[int, str, str, dt.date | None, str]]

    @classmethod
    def now(cls, language: str) -> "Basis":
        puzzles = Puzzle.objects.in_language(language).order_by("pk")
        rows = list(puzzles.values_list("pk", "start", "target", "date", "title"))
        today, is_played = timezone.localdate(), today_is_played(language)
        return cls(language, today, is_played, stored_edits(language), rows)

    def is_settled(self, day: dt.date) -> bool:
        return day < self.today or (day == self.today and self.today_is_played)


@contextmanager
def exclusively() -> Iterator[None]:
    """A transaction that other curators, and today's first players, wait for."""
    with transaction.atomic():
        # A row that always exists stands in for a lock on the table. SQLite needs neither.
        table = ContentType.objects.get_for_model(Puzzle)
        ContentType.objects.select_for_update(no_key=True).get(pk=table.pk)
        list(Puzzle.objects.select_for_update().filter(date=timezone.localdate()).order_by("pk"))
        yield


def today_is_played(language: str) -> bool:
    today = timezone.localdate()
    return Attempt.objects.filter(puzzle__date=today, puzzle__language=language).exists()


def is_settled(puzzle: Puzzle) -> bool:
    """Whether its words, par and day can no longer change."""
    return puzzle.is_past or (puzzle.date is not None and puzzle.attempts.exists())


def check_unsettled(puzzles: Iterable[Puzzle], undone: str) -> None:
    """Raises Refusal, which begins with what is `undone`."""
    today = timezone.localdate()
    for puzzle in puzzles:
        if puzzle.date and puzzle.date <= today and is_settled(puzzle):
            why = "its day is past" if puzzle.is_past else "it has been played"
            raise NotAllowed(f"{undone} {puzzle} must stay: {why}.")


def unschedule(puzzles: Iterable[Puzzle]) -> list[Change]:
    with exclusively():
        chosen = Puzzle.objects.filter(pk__in=[puzzle.pk for puzzle in puzzles])
        changes = [Change(puzzle) for puzzle in chosen]
        check_unsettled(chosen, "Nothing was moved.")
        chosen.update(date=None)
    for change in changes:
        change.puzzle.date = None
    return changes


def swap_days(one: Puzzle, other: Puzzle) -> list[Change]:
    """Either may be in reserve, which the other then joins. Their dates are as they were seen."""
    seen = [one.date, other.date]
    with exclusively():
        stored = Puzzle.objects.in_bulk([one.pk, other.pk])
        now = [stored[puzzle.pk].date for puzzle in (one, other) if puzzle.pk in stored]
        if now not in (seen, seen[::-1]):
            raise Outdated
        for puzzle in stored.values():
            if puzzle.fault:
                raise NotAllowed(f"{puzzle} is broken. {puzzle.fault_message}")
        if one.date == other.date:
            raise NotAllowed("Neither puzzle has a day.")
        if now != seen:
            return []  # the form was sent twice
        changes = unschedule([one, other])
        for change in changes:
            change.puzzle.date = other.date if change.puzzle == one else one.date
            change.puzzle.picked = False
            change.puzzle.save(update_fields=["date", "picked"])
    return changes


def store(puzzles: list[Puzzle], expected: Basis, vacating: Iterable[Puzzle] = ()) -> None:
    """Save puzzles, once those that are `vacating` have given up their days."""
    with exclusively():
        if expected != Basis.now(expected.language):
            raise Outdated
        Puzzle.objects.filter(pk__in=[puzzle.pk for puzzle in vacating]).update(date=None)
        try:
            # For those that are stored already, this is far quicker than `bulk_update`.
            Puzzle.objects.bulk_create(
                puzzles, update_conflicts=True, unique_fields=["id"], update_fields=_COLUMNS
            )
        except IntegrityError:  # the site has just picked today's puzzle
            raise Outdated from None
