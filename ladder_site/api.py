"""The JSON API: every feature's routes, with one way of reading bodies and of refusing."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from ninja.security import APIKeyCookie
from pydantic import TypeAdapter

from games.engine.refusals import Code, Refusal
from games.web.errors import DATABASE_AWAY, UNAVAILABLE, error_response
from games.web.schemas import complaint
from ladder_site.openapi import DescribedAPI

_JSON_OBJECT = TypeAdapter(dict[str, Any])


class ObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        """A JSON object, in which a null is the same as leaving the field out."""
        fields = _JSON_OBJECT.validate_json(request.body)
        return {name: value for name, value in fields.items() if value is not None}


class CsrfToken(APIKeyCookie):
    """Admits anyone. Ninja checks the CSRF token only of routes with cookie authentication."""

    param_name = "csrftoken"

    def authenticate(self, request: HttpRequest, key: str | None) -> bool:
        return True


api = DescribedAPI(title="Word Ladder", auth=CsrfToken(), parser=ObjectParser(), docs_url=None)
for feature in ("players", "play", "daily", "curation"):
    api.add_router("", f"games.{feature}.api.router")
api.add_router("", "games.pages.solver_page.router")


def refuse(request: HttpRequest, error: Exception | type[Exception]) -> HttpResponse:
    match error:
        case Refusal():
            refusal = error
        case ValidationError():
            refusal = Refusal(Code.BAD_REQUEST, complaint(error.errors))
        case HttpError(status_code=403):
            message = "The CSRF token is missing or stale. Allow cookies, and reload the page."
            refusal = Refusal(Code.FORBIDDEN, message)
        case HttpError():
            refusal = Refusal(Code.BAD_REQUEST, "The body must be a JSON object.")
        case _:
            refusal = Refusal(Code.UNAVAILABLE, UNAVAILABLE)
    return error_response(refusal)


for kind in (Refusal, ValidationError, HttpError, *DATABASE_AWAY):
    api.add_exception_handler(kind, refuse)
