import io
from dataclasses import asdict

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.refusals import Refusal
from games.engine.review import review as review_of
from games.engine.values import Termination
from games.play.pages import board_context, route_context
from games.play.states import State, state_for
from games.play.table import Table
from games.players.identity import current_player
from games.puzzles.wordlist import site_words
from games.web.links import is_local, shareable_link


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The invitation, the board and the record of a game."""
    table, player = _table_or_404(game_id), current_player(request)
    link = shareable_link(request, table.game.get_absolute_url())
    context = board_context(table, table.seat_of(player.pk) if player else None, player)
    mode = table.position.mode
    title = f"{mode.name}: {table.game}" if context["state"]["start"] else mode.name
    context |= {
        "preview": {"title": title, "description": mode.summary},
        "link": link,
        "link_is_local": is_local(link),
    }
    return render(request, "play/game.html", context)


@require_safe
@never_cache
def route(request: HttpRequest, game_id: str) -> HttpResponse:
    """The part of the page that follows a game against par: its map, and a challenge."""
    table = _table_or_404(game_id)
    if not (_state(request, table)["solution"] and table.position.mode.scored_against_par):
        raise Http404
    challenge = reverse("challenge", args=[table.game.start, table.game.target])
    context = route_context(table) | {"challenge": shareable_link(request, challenge)}
    return render(request, "play/route.html", context)


@require_safe
@never_cache
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    """A finished game, move by move."""
    table = _table_or_404(game_id)
    state, position = _state(request, table), table.position
    if not state["outcome"] or state["outcome"]["reason"] == Termination.CANCELLED:
        return redirect(table.game)
    context = {"game": table.game, "state": state}
    if state["solution"]:
        ladders = review_of(position, position.accepted(site_words()))
        context["ladders"] = [asdict(ladder) for ladder in ladders]
    return render(request, "play/review.html", context)


@require_safe
def invitation_code(request: HttpRequest, game_id: str) -> HttpResponse:
    """The game's link as a QR code."""
    link = shareable_link(request, _table_or_404(game_id).game.get_absolute_url())
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", dark="#1f2430", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _state(request: HttpRequest, table: Table) -> State:
    player = current_player(request)
    return state_for(table, table.seat_of(player.pk) if player else None)


def _table_or_404(game_id: str) -> Table:
    try:
        return Table.read(game_id)
    except Refusal as refusal:
        raise Http404(refusal.message) from refusal
