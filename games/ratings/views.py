from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine.modes import MODES
from games.ratings.models import PROVISIONAL_GAMES
from games.ratings.selectors import RATED_MODES, leaders


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    boards = [(MODES[mode], leaders(mode)) for mode in RATED_MODES]
    context = {"boards": boards, "provisional_games": PROVISIONAL_GAMES}
    return render(request, "ratings/leaderboard.html", context)
