"""Refusals as HTTP responses."""

from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import JsonResponse
from django.utils.translation import gettext_lazy

from games.engine.refusals import Refusal
from games.web.refusals import SiteRefusal
from games.wording.refusals import message_of

DATABASE_AWAY = (OperationalError, InterfaceError)
BUSY = gettext_lazy("The site is busy just now. Wait a moment.")
UNAVAILABLE = gettext_lazy("The site cannot reach its database just now. Wait a moment.")


class Withheld(PermissionDenied):
    """Its message is fit for the error page."""


def status_of(refusal: Refusal) -> int:
    return refusal.status if isinstance(refusal, SiteRefusal) else HTTPStatus.BAD_REQUEST


def error_response(refusal: Refusal, status: int | None = None) -> JsonResponse:
    body = {"code": refusal.code, "message": message_of(refusal)}
    return JsonResponse(body, status=status or status_of(refusal))
