import io

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.refusals import Refusal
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
    context = {
        "player": player,
        "state": state_for(table, table.seat_of(player.pk) if player else None),
        "mode": table.position.mode,
        "preview": {"title": str(table.game), "description": table.position.mode.summary},
        "plain_alphabet": True,
        "link": link,
        "link_is_local": is_local(link),
    }
    return render(request, "play/game.html", context)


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
