"""The packs' pages."""

from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.play.pack_progress import PackProgress, PairsPlayed
from games.players.identity import current_player
from games.players.models import Player
from games.puzzles.packs import ListedPack, listed_packs, pack_called


def packs_for(request: HttpRequest) -> list[PackProgress]:
    played = PairsPlayed.by(current_player(request))
    packs = (PackProgress.of(pack, played) for pack in listed_packs())
    return [pack for pack in packs if pack.puzzles]


def packs_to_offer(player: Player | None, count: int = 3) -> list[PackProgress]:
    """Those that are under way first, and those that are complete last."""
    played = PairsPlayed.by(player)

    def rank(pack: ListedPack) -> tuple[bool, bool]:
        pairs = {entry.pair for entry in pack.entries}
        return pairs <= played.solved, not (pairs & played.solved or pairs & played.begun.keys())

    packs = (PackProgress.of(pack, played) for pack in sorted(listed_packs(), key=rank))
    return list(islice((pack for pack in packs if pack.puzzles), count))


@require_safe
@never_cache
def pack_list(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/packs.html", {"packs": packs_for(request)})


@require_safe
@never_cache
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    listed = pack_called(slug)
    shown = PackProgress.of(listed, PairsPlayed.by(current_player(request))) if listed else None
    if not (shown and shown.puzzles):
        raise Http404("There is no such pack.")
    printable = any(puzzle.has_clues for puzzle in shown.puzzles)
    context = {"pack": shown, "printable": printable, "tint": shown.tint}
    return render(request, "pages/pack.html", context)
