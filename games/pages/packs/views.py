"""The packs' pages."""

from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.daily.secrets import has_finished_todays, is_todays
from games.daily.views import todays_path
from games.engine.modes import ONE_PLAYER_MODES
from games.engine.refusals import Refusal
from games.pages.packs.schemas import state_of
from games.pages.packs.spreadsheet import table_of
from games.play.loaded_game import LoadedGame
from games.play.own_language import own_language
from games.play.pack_games import place_in, unsaved_game
from games.play.pack_progress import PackProgress, PuzzlesPlayed
from games.play.page_context import origin_context, unbegun_context
from games.play.refusals import Spoiler
from games.play.selectors import unfinished_like
from games.players.identity import current_player
from games.players.models import Player
from games.puzzles.own_packs import may_edit, pack_for, pack_to_edit
from games.puzzles.packs import ListedPack, listed_packs
from games.puzzles.pictures import TINTS
from games.web.errors import Withheld
from games.web.limits import AddressLimit
from games.web.links import shareable_link
from games.web.refusals import Forbidden
from games.web.waiting import try_again_page
from games.web.xlsx_files import XLSX_TYPE, write_xlsx
from games.wording.patterns import sound_patterns
from games.wording.refusals import message_of
from games.words.description import WordList

DOWNLOADS = AddressLimit("downloads of packs", per_minute=120, per_browser=30)


def packs_for(request: HttpRequest) -> list[PackProgress]:
    played = PuzzlesPlayed.by(current_player(request))
    packs = (PackProgress.of(pack, played) for pack in listed_packs(own_language(request)))
    return [pack for pack in packs if pack.puzzles]


def packs_to_offer(player: Player | None, language: str, count: int = 3) -> list[PackProgress]:
    """Those that are under way first, and those that are complete last."""
    played = PuzzlesPlayed.by(player)

    def rank(pack: ListedPack) -> tuple[bool, bool]:
        keys = {entry.puzzle_key for entry in pack.entries}
        return keys <= played.solved, not (keys & played.solved or keys & played.begun.keys())

    packs = (PackProgress.of(pack, played) for pack in sorted(listed_packs(language), key=rank))
    return list(islice((pack for pack in packs if pack.puzzles), count))


@require_safe
@never_cache
def pack_list(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/packs.html", {"packs": packs_for(request)})


@require_safe
@never_cache
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    player = current_player(request)
    shown = PackProgress.of(_pack_or_404(player, slug), PuzzlesPlayed.by(player))
    context = {
        "pack": shown,
        "word_list": WordList(shown.about.language),
        "printable": any(puzzle.has_clues for puzzle in shown.puzzles),
        "tint": shown.about.tint,
        "may_edit": may_edit(player, shown.about),
        "link": shareable_link(request, reverse("pack", args=[slug])),
    }
    if first := next(iter(shown.puzzles), None):
        context["pictured"] = first.entry
    return render(request, "pages/pack.html", context)


@require_safe
@never_cache
def puzzle(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """A board whose game is made by the first move or hint."""
    player, afresh = current_player(request), "afresh" in request.GET
    mode = ONE_PLAYER_MODES.get(request.GET.get("mode", ""), ONE_PLAYER_MODES["solo"])
    try:
        place = place_in(_pack_or_404(player, slug), number)
        language = place.pack.language
        is_daily = not place.entry.words and is_todays(*place.entry.pair, language)
        if is_daily and not (player and has_finished_todays(player, language)):
            return redirect(todays_path(request, language))  # where it counts
        game = unsaved_game(place, mode, player)
    except Spoiler as refusal:
        raise Withheld(message_of(refusal)) from refusal
    except Refusal as refusal:
        context = {
            "status": 404,
            "heading": _("No such puzzle"),
            "explanation": message_of(refusal),
        }
        return render(request, "pages/error.html", context, status=404)
    begun = unfinished_like(game, player) if player else None
    if begun and not (afresh and begun.clues != game.clues):
        return redirect(reverse("game", args=[begun.pk], query={"pack": slug}))
    body = {"number": number, "mode": game.mode, "afresh": afresh}
    begin = {"path": f"/api/packs/{slug}/play", "body": body}
    board = unbegun_context(LoadedGame.before_storing(game), begin, player)
    return render(request, "play/game.html", board | origin_context(request, game))


@require_safe
@never_cache
def editor(request: HttpRequest, slug: str | None = None) -> HttpResponse:
    player = current_player(request)
    edited = _pack_or_404(player, slug, to_edit=True) if slug else None
    words = WordList(edited.language if edited else own_language(request))
    context = {
        "word_list": words,
        "saved": edited and state_of(edited, player),
        "pictures": TINTS,
        "patterns": sound_patterns() if words.has_patterns else {},
        "site": shareable_link(request, ""),
    }
    return render(request, "editor/editor.html", context)


@require_safe
@never_cache
def spreadsheet(request: HttpRequest, slug: str) -> HttpResponse:
    own = _pack_or_404(current_player(request), slug, to_edit=True)
    try:
        DOWNLOADS.spend(request)
    except Refusal as refusal:
        return try_again_page(request, refusal)
    # Translators: the name of a spreadsheet's tab, which may hold no punctuation.
    tab = pgettext("spreadsheet tab", "Puzzles")
    response = HttpResponse(write_xlsx(table_of(own), tab), content_type=XLSX_TYPE)
    name = f"{slugify(own.title, allow_unicode=True) or 'pack'}.xlsx"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response


def _pack_or_404(player: Player | None, slug: str, *, to_edit: bool = False) -> ListedPack:
    try:
        return (pack_to_edit if to_edit else pack_for)(player, slug)
    except Forbidden as refusal:
        raise Withheld(message_of(refusal)) from refusal
    except Refusal as refusal:
        raise Http404(message_of(refusal)) from refusal
