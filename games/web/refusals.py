"""The refusals that any feature may give. Those of the rules are the engine's."""

from collections.abc import Iterable
from http import HTTPStatus

from django.utils.translation import gettext as _

from games.engine.refusals import Reason
from games.wording.refusals import WordedRefusal


class SiteRefusal(WordedRefusal):
    status = HTTPStatus.BAD_REQUEST


class BadRequest(SiteRefusal):
    code = "bad_request"


class NotAllowed(SiteRefusal):
    """The request is sound, but not as things stand."""

    code = "not_allowed"


class Forbidden(SiteRefusal):
    code, status = "forbidden", HTTPStatus.FORBIDDEN


class NotFound(SiteRefusal):
    code, status = "not_found", HTTPStatus.NOT_FOUND


class Stale(SiteRefusal):
    """What it was about has changed since it was shown."""

    code, status = "stale", HTTPStatus.CONFLICT


class TooLarge(SiteRefusal):
    code, status = "too_large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class RateLimited(SiteRefusal):
    code, status = "rate_limited", HTTPStatus.TOO_MANY_REQUESTS


class Unavailable(SiteRefusal):
    code, status = "unavailable", HTTPStatus.SERVICE_UNAVAILABLE


def choose_one_of(field: str, choices: Iterable[str]) -> str:
    # Translators: for programmers. The field and its choices are names in the API.
    message = _("%(field)s: Choose one of %(choices)s.")
    return message % {"field": field, "choices": ", ".join(choices)}


def all_codes() -> list[str]:
    """The rules' and every feature's, for the API's description."""
    return sorted({each.code for each in (*Reason, *SiteRefusal.__subclasses__())})
