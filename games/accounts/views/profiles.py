from datetime import datetime

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.accounts.history import finished_seats, past_games, record_by_mode
from games.daily.record import record_of
from games.play.own_language import default_language, language_of, own_language
from games.players.models import Player
from games.ratings.selectors import history_of, ratings_of
from games.web.charts import line_chart
from games.words.description import WordList

GAMES_A_PAGE = 20


@require_safe
@never_cache
def profile(request: HttpRequest, username: str) -> HttpResponse:
    """An account's record. Anyone but its owner sees, and counts, only public games."""
    owner = Player.objects.with_username(username).first() if username.isprintable() else None
    if not (owner and owner.is_account):
        raise Http404
    own = owner == request.user
    language = own_language(request) if own else language_of(owner) or default_language()
    seats = finished_seats(owner, private_too=own)
    modes = record_by_mode(seats)
    pages = Paginator(seats.select_related("game").order_by("-pk"), GAMES_A_PAGE)
    pages.count = sum(record.played for record in modes)  # saves a second pass over them all
    page = pages.get_page(request.GET.get("page"))
    charts = {mode: _over_time(history) for mode, history in history_of(owner).items()}
    context = {
        "owner": owner,
        "own": own,
        "ratings": [(rating, charts.get(rating.mode)) for rating in ratings_of(owner)],
        "modes": modes,
        "record": record_of(owner, language),
        "word_list": WordList(language),
        "page": page,
        "games": past_games(page),
    }
    return render(request, "accounts/profile.html", context)


def _over_time(history: list[tuple[datetime, int]]) -> dict[str, object]:
    line = line_chart([rating for _, rating in history], [at.timestamp() for at, _ in history])
    return {"line": line, "first": history[0], "last": history[-1]}
