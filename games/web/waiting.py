"""Views that wait for a worker process."""

from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from typing import TypeVar

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.engine.refusals import Refusal
from games.web.errors import status_of
from games.web.refusals import Unavailable
from games.wording.refusals import message_of

T = TypeVar("T")

PATIENCE_SECONDS = 10  # deploy/nginx.conf allows these pages longer
_RELOAD_AFTER_SECONDS = "3"


def wait_for(answer: Future[T]) -> T:
    """Raises Refusal if it is not ready in time. The work goes on, for the next request to find."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()  # the pool may need it meanwhile
    with suppress(TimeoutError, BrokenExecutor):
        return answer.result(PATIENCE_SECONDS)
    raise Unavailable(_("This is taking a while to work out."))


def try_again_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """Says why the page is not ready, and reloads itself."""
    response = render(
        request, "site/try_again.html", {"why": message_of(refusal)}, status=status_of(refusal)
    )
    response["Refresh"] = response["Retry-After"] = _RELOAD_AFTER_SECONDS
    return response
