from importlib.resources import files

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily import days
from games.daily.record import record_of
from games.daily.services import scored_attempt
from games.engine.modes import MODES
from games.engine.refusals import Refusal
from games.pages.activity import current_activity
from games.pages.news import news_for
from games.play.own_language import own_language
from games.players.faces import BOTS
from games.players.identity import current_player
from games.puzzles.own_packs import editable_packs
from games.rooms.selectors import classes_of
from games.wording.refusals import message_of
from games.words.description import WordList
from solver.languages import FOLDER, shipped_languages


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player, today = current_player(request), timezone.localdate()
    language = own_language(request)
    context: dict[str, object] = {
        "word_list": WordList(language),
        "player": player,
        "attempt": scored_attempt(player, today, language),
        "record": record_of(player, language),
        "news": news_for(player, current_activity(language), language),
        "modes": MODES,
        "bots": BOTS,
    }
    try:
        context |= {
            "daily": days.puzzle_of(today, language),
            "number": days.number_of(today, language),
        }
    except Refusal as refusal:
        context["no_daily"] = message_of(refusal)
    return render(request, "pages/home.html", context)


@require_safe
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    """Every way to make a game for two."""
    modes = sorted((m for m in MODES.values() if m.is_for_two), key=lambda mode: mode.offered_at)
    return render(request, "pages/play.html", {"modes": modes, "bots": BOTS})


@require_safe
@never_cache
def teach(request: HttpRequest) -> HttpResponse:
    packs = editable_packs(current_player(request)).annotate(size=Count("puzzles")).order_by("-pk")
    context = {"packs": packs, "classes": classes_of(current_player(request))}
    return render(request, "pages/teach.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    english, *languages = shipped_languages().values()
    context = {
        "modes": MODES.values(),
        "scowl_notice": english.text("SCOWL-COPYRIGHT.txt"),
        "wordfreq_notice": (FOLDER / "WORDFREQ-NOTICE.txt").read_text("utf-8"),
        "wordnet_notice": english.text("WORDNET-LICENSE.txt"),
        "list_notices": [(each, text) for each in languages if (text := each.text("NOTICE.txt"))],
        "cmudict_notice": (files("solver.patterns") / "CMUDICT-LICENSE.txt").read_text("utf-8"),
    }
    return render(request, "pages/about.html", context)
