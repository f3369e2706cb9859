import io

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.refusals import Refusal
from games.play.pages import board_context, route_map_of
from games.play.states import state_for
from games.play.table import Table
from games.players.identity import current_player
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
    table, player = _table_or_404(game_id), current_player(request)
    state = state_for(table, table.seat_of(player.pk) if player else None)
    if not (state["solution"] and table.position.mode.scored_against_par):
        raise Http404
    challenge = reverse("challenge", args=[table.game.start, table.game.target])
    context = {"map": route_map_of(table), "challenge": shareable_link(request, challenge)}
    return render(request, "play/route.html", context)


@require_safe
def invitation_code(request: HttpRequest, game_id: str) -> HttpResponse:
    """The game's link as a QR code."""
    link = shareable_link(request, _table_or_404(game_id).game.get_absolute_url())
    image = io.BytesIO()
    segno.make_qr(link).save(image, kind="svg", dark="#1f2430", light="#fff", omitsize=True)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")


def _table_or_404(game_id: str) -> Table:
    try:
        return Table.read(game_id)
    except Refusal as refusal:
        raise Http404(refusal.message) from refusal
