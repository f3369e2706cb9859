"""The solver's page."""

from itertools import islice
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Code, Refusal
from games.play.route_map import draw_map
from games.play.spoilers import check_may_solve
from games.players.identity import current_player
from games.web.errors import status_of
from games.words.wordlist import site_words
from solver import Dictionary, shortest_ladder
from solver.search import search_steps
from solver.shortest import ShortestLadders
from solver.words import Tier, normalize

MOST_STEPS_SHOWN = 20_000


@require_safe
@never_cache
def solver_page(request: HttpRequest) -> HttpResponse:
    start, target = request.GET.get("start", ""), request.GET.get("target", "")
    context: dict[str, Any] = {"start": start, "target": target}
    status = 200
    if start or target:
        try:
            pair = normalize(start), normalize(target)
            check_may_solve(current_player(request), *pair)
            context |= _answer(*pair, site_words())
        except Refusal as refusal:
            context["error"] = refusal.message
            status = status_of(refusal) if refusal.code is Code.SPOILER else 200
    return render(request, "solver/solver.html", context, status=status)


def _answer(start: str, target: str, words: Dictionary) -> dict[str, Any]:
    puzzle = solve_puzzle(start, target, words)
    shortest = ShortestLadders.between(start, target, words)
    needs_rare = puzzle.everyday_par != puzzle.par
    everyday = shortest_ladder(start, target, words, up_to=Tier.EVERYDAY) if needs_rare else None
    # The replay passes over every rude word that the shortest ladder can do without.
    rude = {word for word in words.graph(len(start)).words if words.tier(word) is Tier.RUDE}
    search = search_steps(start, target, words, used=rude - set(puzzle.solution))
    steps = islice(search, MOST_STEPS_SHOWN)
    return {
        "puzzle": puzzle,
        "needs_rare": needs_rare,
        "everyday": everyday,
        "map": draw_map(shortest, width=480) if shortest else None,
        "search": {"start": start, "target": target, "steps": [step.enqueued for step in steps]},
    }
