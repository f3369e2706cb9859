"""Slowing down repeated wrong passwords. They are counted in the database, for every process."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from math import ceil

from django.core.exceptions import ValidationError
from django.db.models import Count, Max
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.accounts.models import FailedLogin
from games.web.clients import client_address

COUNTED_FOR = timedelta(hours=1)
FIRST_WAIT = timedelta(seconds=30)
MOST_DOUBLINGS = 5
# Wrong passwords allowed before any wait. An address alone may be a whole classroom.
FREE_FAILURES = {("username", "address"): 5, ("username",): 30, ("address",): 300}


@contextmanager
def throttled_login(username: str, request: HttpRequest) -> Iterator[None]:
    """Wraps a password check that raises if it fails. Raises ValidationError if it is too soon."""
    now = timezone.now()
    FailedLogin.objects.filter(at__lt=now - COUNTED_FOR).delete()
    who = {"username": username.lower()[:150], "address": client_address(request)}
    # Stored before the check, so that attempts sent together count against each other.
    attempt = FailedLogin.objects.create(**who)
    if (seconds := _seconds_to_wait(attempt)) > 0:
        attempt.delete()
        message = _("Too many wrong passwords. Try again in a minute.")
        if (minutes := ceil(seconds / 60)) > 1:
            message = ngettext(
                "Too many wrong passwords. Try again in %(count)s minute.",
                "Too many wrong passwords. Try again in %(count)s minutes.",
                minutes,
            ) % {"count": minutes}
        raise ValidationError(message, code="slowed")
    yield
    FailedLogin.objects.filter(**who).delete()


def clear_failed_logins(username: str) -> None:
    FailedLogin.objects.filter(username=username.lower()).delete()


def _seconds_to_wait(attempt: FailedLogin) -> float:
    waits = [0.0]
    for fields, free in FREE_FAILURES.items():
        alike = {field: getattr(attempt, field) for field in fields}
        earlier = FailedLogin.objects.filter(pk__lt=attempt.pk, **alike).aggregate(
            Count("pk"), Max("at")
        )
        if (extra := earlier["pk__count"] - free) >= 0:
            until = earlier["at__max"] + FIRST_WAIT * 2 ** min(extra, MOST_DOUBLINGS)
            waits.append((until - attempt.at).total_seconds())
    return max(waits)
