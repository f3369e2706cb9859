"""The solver's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.refusals import Refusal
from games.pages.api import SOLVES
from games.pages.solver_answer import answer_for
from games.play.own_language import own_language
from games.play.refusals import Spoiler
from games.play.spoilers import check_may_solve, secrets_of
from games.players.identity import current_player
from games.web.errors import status_of
from games.web.waiting import try_again_page, wait_for
from games.wording.refusals import message_of
from games.words import workers
from games.words.description import WordList
from games.words.languages import language_of_link
from games.words.wordlist import fold


@require_safe
@never_cache
def solver_page(request: HttpRequest) -> HttpResponse:
    start, target = request.GET.get("start", ""), request.GET.get("target", "")
    context: dict[str, Any] = {"start": start, "target": target}
    language = language_of_link(request) if start or target else own_language(request)
    context["word_list"] = WordList(language)
    stretch = request.GET.get("stretch") in ("on", "true")
    status = 200
    if start or target:
        try:
            pair = fold(start, language), fold(target, language)
            check_may_solve(player := current_player(request))
            SOLVES.spend(request)
            secrets = tuple(secrets_of(player, language))
            asked = answer_for, *pair, stretch, secrets
            context |= wait_for(workers.for_pages.ask(*asked, language=language))
            if "refusal" in context:
                context["error"] = message_of(context["refusal"])
            status = 403 if "is_secret" in context else 200
        except Refusal as refusal:
            if not isinstance(refusal, Spoiler):
                return try_again_page(request, refusal)
            context["error"], status = message_of(refusal), status_of(refusal)
    return render(request, "solver/solver.html", context, status=status)
