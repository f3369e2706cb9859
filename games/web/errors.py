"""Refusals as HTTP responses."""

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import JsonResponse

from games.engine.refusals import Code, Refusal

DATABASE_AWAY = (OperationalError, InterfaceError)
BUSY = "The site is busy just now. Wait a moment."
UNAVAILABLE = "The site cannot reach its database just now. Wait a moment."

_STATUS = {
    Code.FORBIDDEN: 403,
    Code.SPOILER: 403,
    Code.REMOVED: 403,
    Code.NOT_FOUND: 404,
    Code.GAME_FULL: 409,
    Code.NAME_TAKEN: 409,
    Code.ROOM_FULL: 409,
    Code.ROOM_LOCKED: 409,
    Code.TOO_MANY_ROOMS: 409,
    Code.NOT_PLAYING: 409,
    Code.STALE: 409,
    Code.TOO_LARGE: 413,
    Code.RATE_LIMITED: 429,
    Code.UNAVAILABLE: 503,
}


class Withheld(PermissionDenied):
    """Its message is fit for the error page."""


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def error_response(refusal: Refusal, status: int | None = None) -> JsonResponse:
    body = {"code": refusal.code, "message": refusal.message}
    return JsonResponse(body, status=status or status_of(refusal))
