from dataclasses import asdict

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.analysis.review import LadderReview
from games.engine.analysis.review import review as review_of
from games.engine.refusals import Refusal
from games.engine.values import Termination
from games.play.continuations import has_played_out
from games.play.loaded_game import LoadedGame
from games.play.pack_progress import pack_ending
from games.play.page_context import board_context, origin_context, route_context, tint_of
from games.play.refusals import Spoiler
from games.play.secrets import better_ladders, given_away
from games.play.spoilers import admit_viewer, secrets_of
from games.play.states import state_for
from games.players.identity import current_player
from games.web.errors import Withheld
from games.web.limits import AddressLimit
from games.web.links import is_local, qr_code, shareable_link
from games.web.waiting import try_again_page, wait_for
from games.wording.modes import text_of
from games.wording.notes import comment
from games.wording.refusals import message_of
from games.words import workers
from games.words.description import WordList

REVIEWS = AddressLimit("reviews", per_minute=3000, per_browser=300)


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The invitation, the board and the record of a game."""
    loaded, viewer = _game_or_404(request, game_id)
    if not (loaded.game.watchable or loaded.position.outcome):
        return redirect(loaded.game.home)
    link = shareable_link(request, loaded.game.get_absolute_url())
    context = board_context(loaded, viewer, current_player(request))
    text = text_of(loaded.position.mode)
    title = text.name
    if context["state"]["start"]:
        title = _("%(mode)s: %(pair)s") % {"mode": text.name, "pair": loaded.game}
    context |= origin_context(request, loaded.game, is_own=bool(viewer)) | {
        "preview": {"title": title, "description": text.summary},
        "link": link,
        "link_is_local": is_local(link),
        "has_played_out": has_played_out(loaded, viewer),
    }
    return render(request, "play/game.html", context)


@require_safe
@never_cache
def route(request: HttpRequest, game_id: str) -> HttpResponse:
    """The part of the page that follows a game against par: its maps, and what to play next."""
    loaded, viewer = _game_or_404(request, game_id)
    state = state_for(loaded, viewer)
    if not (state["solution"] and loaded.position.mode.scored_against_par):
        raise Http404
    player = current_player(request)
    context = route_context(loaded, viewer, player) | {"loaded": loaded}
    if viewer and (place := origin_context(request, loaded.game).get("place")):
        context |= pack_ending(place, loaded.game, player)
    return render(request, "play/route.html", context)


@require_safe
@never_cache
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    """A finished game, move by move."""
    loaded, viewer = _game_or_404(request, game_id)
    state, position = state_for(loaded, viewer), loaded.position
    if not position.outcome or position.outcome.reason is Termination.CANCELLED or position.clues:
        return redirect(loaded.game)
    context: dict[str, object] = {"game": loaded.game, "state": state, "tint": tint_of(loaded)}
    context["word_list"] = WordList(position.language)
    if state["solution"]:
        try:
            REVIEWS.spend(request)
            ladders = wait_for(
                workers.for_pages.ask(review_of, position, language=position.language)
            )
        except Refusal as refusal:
            return try_again_page(request, refusal)
        secrets = secrets_of(current_player(request), position.language)
        if not any(given_away(words, secrets) for words in better_ladders(ladders)):
            context["ladders"] = [_worded(ladder, position.target) for ladder in ladders]
    return render(request, "play/review.html", context)


@require_safe
def invitation_code(request: HttpRequest, game_id: str) -> HttpResponse:
    """The game's link as a QR code."""
    loaded, _ = _game_or_404(request, game_id)
    return qr_code(request, loaded.game.get_absolute_url())


def _worded(ladder: LadderReview, target: str) -> dict[str, object]:
    steps = [
        asdict(step) | {"mistake": step.mistake, "comment": comment(step, target)}
        for step in ladder.steps
    ]
    return asdict(ladder) | {"steps": steps}


def _game_or_404(request: HttpRequest, game_id: str) -> tuple[LoadedGame, int | None]:
    """With the viewer's seat."""
    try:
        loaded = LoadedGame.read(game_id)
        return loaded, admit_viewer(loaded, current_player(request))
    except Refusal as refusal:
        if isinstance(refusal, Spoiler):
            raise Withheld(message_of(refusal)) from refusal
        raise Http404(message_of(refusal)) from refusal
