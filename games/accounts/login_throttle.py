"""Slowing down repeated wrong passwords. They are counted in the database, for every process."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil

from django.core.exceptions import ValidationError
from django.db.models import Count, Max
from django.http import HttpRequest
from django.utils import timezone

from games.accounts.models import Guess
from games.web.clients import client_address

MEMORY = timedelta(hours=1)
FIRST_WAIT = timedelta(seconds=30)
MOST_DOUBLINGS = 5
# Wrong passwords allowed before any wait. An address alone may be a whole classroom.
FREE_GUESSES = {("username", "address"): 5, ("username",): 30, ("address",): 300}


@contextmanager
def guess_at(username: str, request: HttpRequest) -> Iterator[None]:
    """Wraps a password check that raises if it fails. Raises ValidationError if it is too soon."""
    now = timezone.now()
    Guess.objects.filter(at__lt=now - MEMORY).delete()
    Guess.objects.filter(at__gt=now + FIRST_WAIT).update(at=now)  # the system clock stepped back
    who = {"username": username.lower()[:150], "address": client_address(request)}
    # Stored before the check, so that guesses sent together count against each other.
    guess = Guess.objects.create(**who)
    if (seconds := _seconds_to_wait(guess)) > 0:
        guess.delete()
        wait = f"{ceil(seconds / 60)} minutes" if seconds > 60 else "a minute"
        raise ValidationError(f"Too many wrong passwords. Try again in {wait}.", code="slowed")
    yield
    Guess.objects.filter(**who).delete()


def forget_guesses(username: str) -> None:
    Guess.objects.filter(username=username.lower()).delete()


def _seconds_to_wait(guess: Guess) -> float:
    waits = [0.0]
    for fields, free in FREE_GUESSES.items():
        alike = {field: getattr(guess, field) for field in fields}
        earlier = Guess.objects.filter(pk__lt=guess.pk, **alike).aggregate(Count("pk"), Max("at"))
        if (extra := earlier["pk__count"] - free) >= 0:
            until = earlier["at__max"] + FIRST_WAIT * 2 ** min(extra, MOST_DOUBLINGS)
            waits.append((until - guess.at).total_seconds())
    return max(waits)
