import io
from dataclasses import asdict

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.analysis.review import review as review_of
from games.engine.refusals import Refusal
from games.engine.values import Termination
from games.play.loaded_game import LoadedGame
from games.play.page_context import board_context, challenge_path, origin_context, route_context
from games.play.schemas import State
from games.play.states import state_for
from games.players.identity import current_player
from games.web.limits import AddressLimit
from games.web.links import is_local, shareable_link
from games.web.waiting import try_again_page, wait_for
from games.words import workers

REVIEWS = AddressLimit("reviews", per_minute=300)  # over two for each game that may be made


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The invitation, the board and the record of a game."""
    loaded, player = _game_or_404(game_id), current_player(request)
    link = shareable_link(request, loaded.game.get_absolute_url())
    context = board_context(loaded, loaded.seat_of(player.pk) if player else None, player)
    mode = loaded.position.mode
    title = f"{mode.name}: {loaded.game}" if context["state"]["start"] else mode.name
    context |= origin_context(request, loaded.game) | {
        "preview": {"title": title, "description": mode.summary},
        "link": link,
        "link_is_local": is_local(link),
    }
    return render(request, "play/game.html", context)


@require_safe
@never_cache
def route(request: HttpRequest, game_id: str) -> HttpResponse:
    """The part of the page that follows a game against par: its map, and a challenge."""
    loaded = _game_or_404(game_id)
    state = _state(request, loaded)
    if not (state["solution"] and loaded.position.mode.scored_against_par):
        raise Http404
    challenge = shareable_link(request, challenge_path(loaded.game))
    context = route_context(loaded, state["you"]) | {"challenge": challenge}
    return render(request, "play/route.html", context)


@require_safe
@never_cache
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    """A finished game, move by move."""
    loaded = _game_or_404(game_id)
    state, position = _state(request, loaded), loaded.position
    if not state["outcome"] or state["outcome"]["reason"] == Termination.CANCELLED:
        return redirect(loaded.game)
    context = {"game": loaded.game, "state": state}
    if state["solution"]:
        try:
            REVIEWS.spend(request)
            ladders = wait_for(workers.for_reviews.ask(review_of, position))
        except Refusal as refusal:
            return try_again_page(request, refusal)
        context["ladders"] = [asdict(ladder) for ladder in ladders]
    return render(request, "play/review.html", context)


@require_safe
def invitation_code(request: HttpRequest, game_id: str) -> HttpResponse:
    """The game's link as a QR code."""
    link = shareable_link(request, _game_or_404(game_id).game.get_absolute_url())
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", dark="#1f2430", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _state(request: HttpRequest, loaded: LoadedGame) -> State:
    player = current_player(request)
    return state_for(loaded, loaded.seat_of(player.pk) if player else None)


def _game_or_404(game_id: str) -> LoadedGame:
    try:
        return LoadedGame.read(game_id)
    except Refusal as refusal:
        raise Http404(refusal.message) from refusal
