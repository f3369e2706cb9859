"""Play for one, away from the daily: practice, chosen ladders, and pairs sent to a friend."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.secrets import has_finished_todays
from games.daily.views import todays_path
from games.engine.modes import ONE_PLAYER_MODES
from games.engine.position import Mode
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.solved import SolvedPuzzle
from games.engine.refusals import Refusal
from games.pages.api import SOLVES
from games.play.models import Game
from games.play.own_language import own_language
from games.play.page_context import challenge_context, challenge_path, origin_context
from games.play.refusals import Spoiler
from games.play.selectors import unfinished_like
from games.play.set_up import chosen_for
from games.play.spoilers import check_may_see_ladder
from games.players.identity import current_player
from games.practice.selectors import Progress
from games.puzzles.models import Puzzle
from games.web.errors import Withheld
from games.web.links import shareable_link
from games.web.refusals import RateLimited
from games.web.waiting import try_again_page
from games.wording.refusals import message_of
from games.words.description import WordList
from games.words.languages import language_of_link
from games.words.wordlist import site_words
from solver import shortest_ladder

_MISSES_SHOWN = 8


@require_safe
@never_cache
def practice(request: HttpRequest) -> HttpResponse:
    if "start" in request.GET or "target" in request.GET:
        return choose(request)
    progress = Progress(current_player(request), own_language(request))
    context = {
        "progress": progress,
        "misses": list(progress.misses[:_MISSES_SHOWN]),
        "miss_count": progress.misses.count(),
        "today": timezone.localdate(),
    }
    return render(request, "practice/practice.html", context)


@require_safe
def choose(request: HttpRequest) -> HttpResponse:
    start, target = request.GET.get("start", ""), request.GET.get("target", "")
    words = WordList(language_of_link(request) if start or target else own_language(request))
    context: dict[str, Any] = {
        "modes": [m for m in ONE_PLAYER_MODES.values() if words.has_clues or not m.has_set_ladder],
        "chosen": (mode := _mode(request)),
        "word_list": words,
        "difficulties": list(Difficulty),
        "start": start,
        "target": target,
    }
    if start or target:
        try:
            puzzle = _solve(request, mode, start, target)
        except Refusal as refusal:
            context["error"] = message_of(refusal)
        else:
            path = challenge_path(Game.of(mode, puzzle, family=_is_family(request)))
            context |= {"puzzle": puzzle, "path": path, "link": shareable_link(request, path)}
    return render(request, "practice/choose.html", context)


@require_safe
@never_cache
def challenge(request: HttpRequest, start: str, target: str) -> HttpResponse:
    """A board for any valid pair."""
    mode, player = _mode(request), current_player(request)
    try:
        puzzle = _solve(request, mode, start, target)
        language = puzzle.language
        todays = Puzzle.objects.filter(date=timezone.localdate(), language=language)
        tries_again = "again" in request.GET and player and has_finished_todays(player, language)
        if todays.of_pair((puzzle.start, puzzle.target)).exists() and not tries_again:
            return redirect(todays_path(request, language))  # where it counts
        if mode.has_set_ladder:
            check_may_see_ladder(player, puzzle.solution, language)
    except Refusal as refusal:
        if isinstance(refusal, RateLimited):
            return try_again_page(request, refusal)
        if isinstance(refusal, Spoiler):
            raise Withheld(message_of(refusal)) from refusal
        context = {
            "status": 404,
            "heading": _("No such challenge"),
            "explanation": message_of(refusal),
        }
        return render(request, "pages/error.html", context, status=404)
    board = challenge_context(mode, puzzle, player, family=_is_family(request))
    if player and (begun := unfinished_like(board["game"], player)):
        return redirect(reverse("game", args=[begun.pk], query=request.GET))
    board |= origin_context(request, board["game"])
    return render(request, "play/game.html", board)


def _mode(request: HttpRequest) -> Mode:
    return ONE_PLAYER_MODES.get(request.GET.get("mode", ""), ONE_PLAYER_MODES["solo"])


def _is_family(request: HttpRequest) -> bool:
    return request.GET.get("family") in ("on", "true") or "pack" in request.GET


def _solve(request: HttpRequest, mode: Mode, start: str, target: str) -> SolvedPuzzle:
    """Only a pair with no ladder takes a long search, and a whole school may open one link."""
    words = site_words(language_of_link(request), family=_is_family(request)).suited_to(
        start, target
    )
    words = words.with_stretch(request.GET.get("stretch") in ("on", "true"))
    if not shortest_ladder(start, target, words):
        SOLVES.spend(request)
    return chosen_for(mode, words, start, target)
