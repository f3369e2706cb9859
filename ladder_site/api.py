"""The JSON API: every feature's routes, with one way of reading bodies and of refusing."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from ninja.security import APIKeyHeader
from ninja.utils import check_csrf
from pydantic import TypeAdapter

from games.engine.refusals import Refusal
from games.realtime.outages import DATABASE, is_out_of_room
from games.web.errors import DATABASE_AWAY, UNAVAILABLE, error_response
from games.web.refusals import BadRequest, Forbidden, Unavailable
from games.web.schemas import complaint

_JSON_OBJECT = TypeAdapter(dict[str, Any])


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        """A JSON object, in which a null is the same as leaving the field out."""
        fields = _JSON_OBJECT.validate_json(request.body)
        return {name: value for name, value in fields.items() if value is not None}


class CsrfToken(APIKeyHeader):
    """Admits anyone who sends it. Ninja exempts its routes from Django's own check."""

    param_name = "X-CSRFToken"
    openapi_description = (
        "The value of the csrftoken cookie, which GET / sets. Send the cookie too."
    )

    def authenticate(self, request: HttpRequest, key: str | None) -> bool:
        if check_csrf(request):
            message = _("The CSRF token is missing or stale. Allow cookies, and reload the page.")
            raise Forbidden(message)
        return True


api = NinjaAPI(
    title=settings.LADDER_SITE_NAME, auth=CsrfToken(), parser=ObjectParser(), docs_url=None
)
for feature in (
    *("players", "play", "daily", "practice", "rooms"),
    *("notifications", "curation", "words", "pages"),
):
    api.add_router("", f"games.{feature}.api.router")
for part in ("api", "editor_api"):
    api.add_router("", f"games.pages.packs.{part}.router")


def refuse(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    match error:
        case Refusal():
            refusal = error
        case ValidationError():
            refusal = BadRequest(complaint(error.errors))
        case HttpError():
            refusal = BadRequest(_("The body must be a JSON object."))
        case _:
            if isinstance(error, Exception) and is_out_of_room(error):
                DATABASE.failed(error)
            refusal = Unavailable(UNAVAILABLE)
    return error_response(refusal)


for kind in (Refusal, ValidationError, HttpError, *DATABASE_AWAY):
    api.add_exception_handler(kind, refuse)
