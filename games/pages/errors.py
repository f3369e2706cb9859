"""Error pages. They are drawn without the request, so they need no session and no database."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from games.web.errors import DATABASE_AWAY, UNAVAILABLE, Withheld


def error_page(status: int, heading: str, explanation: str) -> HttpResponse:
    context = {"status": status, "heading": heading, "explanation": explanation}
    return HttpResponse(render_to_string("pages/error.html", context), status=status)


def come_back_soon(why: StrOrPromise, method: str | None) -> HttpResponse:
    comfort = _("Your games are safe.")
    response = error_page(503, _("Back in a moment"), f"{why} {comfort}")
    response["Retry-After"] = "5"
    if method == "GET":  # asking again for a form would lose what was typed in it
        response["Refresh"] = "5"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _(
        "The request was malformed, or used a name that this site does not answer to. "
        "If you run the site, set LADDER_PUBLIC_URL to the address that players use."
    )
    return error_page(400, _("That didn't make sense"), explanation)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    why = str(exception) if isinstance(exception, Withheld) else ""
    return error_page(
        403, _("Not for you, sorry"), why or _("You do not have permission to do that.")
    )


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    explanation = _("Go back, reload the page and try again. This site needs cookies.")
    return error_page(403, _("That page had gone stale"), explanation)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("There is no such page. If someone sent you a link, check that it is complete.")
    return error_page(404, _("A missing rung"), explanation)


def server_error(request: HttpRequest) -> HttpResponse:
    # Here, and not in a middleware, an outage is caught whichever layer meets it.
    if isinstance(sys.exception(), DATABASE_AWAY):
        return come_back_soon(UNAVAILABLE, request.method)
    explanation = _("The fault is ours. Your games are safe: try again in a moment.")
    return error_page(500, _("We slipped"), explanation)
