from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes import QUICK_MATCH_MODES
from games.lobby.selectors import listing
from games.lobby.services import RATED_GAMES_A_DAY
from games.play.own_language import own_language
from games.players.identity import current_player


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    shown = listing(own_language(request), player)
    own = shown.games_of(player)
    has_company = bool(shown.sought) or any(game not in own for game in shown.open)
    context = {"player": player, "listing": shown, "own": own, "has_company": has_company}
    return render(request, "lobby/lobby.html", context)


@require_safe
@never_cache
def match(request: HttpRequest, mode: str) -> HttpResponse:
    if mode not in QUICK_MATCH_MODES:
        raise Http404
    context = {
        "mode": QUICK_MATCH_MODES[mode],
        "player": current_player(request),
        "rated_games_a_day": RATED_GAMES_A_DAY,
    }
    return render(request, "lobby/match.html", context)
