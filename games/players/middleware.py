from collections.abc import Callable

from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.players.identity import GUEST_KEY

_View = Callable[[HttpRequest], HttpResponse]


def renew_session(get_response: _View) -> _View:
    """Make a player's cookie last a year from their last visit, at one write a day."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session, today = request.session, timezone.now().date().isoformat()
        if not session.accessed or response.status_code >= 500:
            return response
        if (GUEST_KEY in session or SESSION_KEY in session) and session.get("renewed") != today:
            session["renewed"] = today
        return response

    return middleware
