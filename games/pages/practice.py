"""Solo away from the daily: endless practice, and pairs sent to a friend."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes import MODES
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Code, Refusal
from games.pages.api import SOLVES
from games.play.loaded_game import LoadedGame
from games.play.page_context import board_context
from games.play.selectors import unfinished_solo
from games.players.identity import current_player
from games.puzzles.models import Puzzle
from games.web.links import shareable_link
from games.web.waiting import try_again_page
from games.words.wordlist import site_words
from solver import shortest_ladder


@require_safe
def practice(request: HttpRequest) -> HttpResponse:
    start, target = request.GET.get("start", ""), request.GET.get("target", "")
    context: dict[str, Any] = {
        "difficulties": list(Difficulty),
        "start": start,
        "target": target,
    }
    if start or target:
        try:
            puzzle = _solve(request, start, target)
        except Refusal as refusal:
            context["error"] = refusal.message
        else:
            link = reverse("challenge", args=[puzzle.start, puzzle.target])
            context |= {"par": puzzle.par, "path": link, "link": shareable_link(request, link)}
    return render(request, "pages/practice.html", context)


@require_safe
@never_cache
def challenge(request: HttpRequest, start: str, target: str) -> HttpResponse:
    """A board for any valid pair. The game is made by the first move or hint."""
    try:
        puzzle = _solve(request, start, target)
    except Refusal as refusal:
        if refusal.code is Code.RATE_LIMITED:
            return try_again_page(request, refusal)
        context = {"status": 404, "heading": "No such challenge", "explanation": refusal.message}
        return render(request, "pages/error.html", context, status=404)
    todays = Puzzle.objects.filter(date=timezone.localdate())
    if todays.filter(start=puzzle.start, target=puzzle.target).exists():
        return redirect("daily")  # where it counts
    player = current_player(request)
    if player and (begun := unfinished_solo(player, puzzle.start, puzzle.target)):
        return redirect(begun)
    loaded = LoadedGame.unsaved(MODES["solo"], puzzle)
    description = f"Change one letter at a time. Par is {puzzle.par}: can you match it?"
    body = {"mode": "solo", "start": puzzle.start, "target": puzzle.target}
    context = board_context(loaded, 1, player) | {
        "newcomer": True,
        "begin": {"path": "/api/games", "body": body},
        "preview": {"title": f"A challenge: {loaded.game}", "description": description},
    }
    return render(request, "play/game.html", context)


def _solve(request: HttpRequest, start: str, target: str) -> SolvedPuzzle:
    """Only a pair with no ladder takes a long search, and a whole school may open one link."""
    words = site_words()
    if not shortest_ladder(start, target, words):
        SOLVES.spend(request)
    return solve_puzzle(start, target, words)
