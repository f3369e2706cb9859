from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes import MODES
from games.lobby.listing import public_games
from games.lobby.matching import CLOCKS


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/lobby.html", {"listing": public_games()})


@require_safe
@never_cache
def games(request: HttpRequest) -> HttpResponse:
    """The part of the lobby that its page keeps fresh."""
    return render(request, "lobby/games.html", {"listing": public_games()})


@require_safe
def match(request: HttpRequest, mode: str) -> HttpResponse:
    if mode not in CLOCKS:
        raise Http404
    return render(request, "lobby/match.html", {"mode": MODES[mode], "clock": CLOCKS[mode]})
