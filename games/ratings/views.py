from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.modes import QUICK_MATCH_MODES
from games.ratings.models import PROVISIONAL_GAMES
from games.ratings.selectors import leaders


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    boards = [(mode, top) for key, mode in QUICK_MATCH_MODES.items() if (top := leaders(key))]
    context = {"boards": boards, "provisional_games": PROVISIONAL_GAMES}
    return render(request, "ratings/leaderboard.html", context)
