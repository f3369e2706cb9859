from importlib.resources import files

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from games.daily import days
from games.daily.record import record_of
from games.daily.services import scored_attempt
from games.engine.bots import Strength
from games.engine.modes import MODES
from games.engine.picker import DEFAULT_LENGTH, LENGTHS
from games.engine.refusals import Refusal
from games.play.selectors import games_in_progress
from games.players.identity import current_player
from games.web.errors import DATABASE_AWAY


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    today = timezone.localdate()
    try:
        daily, no_daily = days.puzzle_of(today), ""
    except Refusal as refusal:
        daily, no_daily = None, refusal.message
    context = {
        "player": player,
        "daily": daily,
        "no_daily": no_daily,
        "attempt": scored_attempt(player, today),
        "record": record_of(player),
        "games": games_in_progress(player) if player else [],
        "modes": [MODES[key] for key in ("duel", "classic", "race", "coop")],
        "strengths": list(Strength),
        "lengths": LENGTHS,
        "default_length": DEFAULT_LENGTH,
    }
    return render(request, "pages/home.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    notice = (files("solver.wordlist") / "SCOWL-COPYRIGHT.txt").read_text("utf-8")
    return render(request, "pages/about.html", {"modes": MODES.values(), "scowl_notice": notice})


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        cache.get("health")
    except DATABASE_AWAY:
        return JsonResponse({"status": "The database does not answer."}, status=503)
    except RedisError:
        return JsonResponse({"status": "Redis does not answer."}, status=503)
    return JsonResponse({"status": "ok"})
