from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes import ONE_PLAYER_MODES
from games.engine.modes.solo import Solo
from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import Refusal
from games.play.selectors import is_newcomer
from games.players.identity import current_player
from games.players.models import Player
from games.puzzles.packs import listed_packs
from games.rooms.challenges import result_to_beat
from games.rooms.membership import check_is_open_to
from games.rooms.models import Room, RoundResult
from games.rooms.selectors import current_assignment, find_room
from games.rooms.spreadsheet import results_in_parts
from games.rooms.states import read_state
from games.rooms.store import check_is_host
from games.web.csv_files import stream_csv
from games.web.errors import Withheld, status_of
from games.web.limits import AddressLimit, Browser
from games.web.links import is_local, qr_code, shareable_link
from games.web.refusals import Forbidden, NotFound
from games.wording.modes import step_rule, text_of
from games.wording.refusals import message_of
from games.words.description import WordList

RoomView = Callable[..., HttpResponseBase]
"""Takes the request, the room, the viewer or None, and any more of the address."""

DOWNLOADS = AddressLimit("downloads of results", per_minute=120, per_browser=30)

# One board serves every round, so it has the parts of both modes.
_ANY_MODE = {"has_set_ladder": True, "allows_undo": True}


def room_page(view: RoomView) -> Callable[..., HttpResponseBase]:
    """Finds the room and the viewer, and turns a refusal into a page."""

    @require_safe
    @never_cache
    @wraps(view)
    def page(request: HttpRequest, code: str, **rest: int) -> HttpResponseBase:
        player = current_player(request)
        try:
            return view(request, find_room(code, player, Browser.of(request)), player, **rest)
        except Refusal as refusal:
            if isinstance(refusal, Forbidden):
                raise Withheld(message_of(refusal)) from refusal
            is_unknown = isinstance(refusal, NotFound)
            context = {"code": code, "error": message_of(refusal), "is_unknown": is_unknown}
            if is_unknown and "code" not in request.GET:  # a link, or a page that was left open
                context = {"is_closed": True}
            return render(request, "rooms/join.html", context, status=status_of(refusal))

    return page


@require_safe
@never_cache
def join(request: HttpRequest) -> HttpResponseBase:
    """Takes a code, or a pasted link."""
    if code := request.GET.get("code", "").strip():
        return _go_to_room(request, code)
    return render(request, "rooms/join.html")


@room_page
def _go_to_room(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    return redirect(room)


@room_page
def room(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    """For those in it, the board and the standings. For anyone else, the way in."""
    state, to_beat = read_state(room, player.pk if player else None), result_to_beat(room)
    context = room_context(request, room) | {"to_beat": to_beat, "preview": _preview(room, to_beat)}
    context |= _picture(room, to_beat)
    if state["host"] or state["you"]:
        runs_rounds = state["host"] and room.needs_host
        context |= {
            "state": state,
            "mode": _ANY_MODE,
            "mode_text": text_of(Solo())._replace(
                resigning_means=_("You score no points in this round.")
            ),
            "runs_rounds": runs_rounds,
            "newcomer": room.challenge_id
            and WordList(room.language).example
            and is_newcomer(player),
        }
        return render(request, "rooms/room.html", context)
    try:
        check_is_open_to(room, player)
    except Refusal as refusal:
        context["why_closed"] = message_of(refusal)
    if (homework := current_assignment(room)) and homework.is_homework and homework.is_open:
        context["homework"] = homework
    return render(request, "rooms/invitation.html", context)


@room_page
def screen(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    state = read_state(room, check_is_host(room, player).pk, on_wall=True)
    return render(request, "rooms/screen.html", room_context(request, room) | {"state": state})


@room_page
def invitation_code(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    return qr_code(request, room.get_absolute_url())


@room_page
def results(request: HttpRequest, room: Room, player: Player | None) -> HttpResponseBase:
    check_is_host(room, player)
    DOWNLOADS.spend(request)
    parts = stream_csv(results_in_parts(room))
    response = StreamingHttpResponse(parts, content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"room-{room.pk}.csv") or ""
    return response


def room_context(request: HttpRequest, room: Room) -> dict[str, Any]:
    link, words = shareable_link(request, room.get_absolute_url()), WordList(room.language)
    return {
        "room": room,
        "tint": "class" if room.needs_host else "daily" if room.daily else "friend",
        "link": link,
        "link_is_local": is_local(link),
        "join_address": urlsplit(link).netloc + reverse("join"),
        "modes": [m for m in ONE_PLAYER_MODES.values() if words.has_clues or not m.has_set_ladder],
        "difficulties": list(Difficulty),
        "packs": SimpleLazyObject(lambda: listed_packs(room.language)),  # read only for the host
        "word_list": words,
    }


def _preview(room: Room, to_beat: RoundResult | None) -> dict[str, str]:
    """What a link says in a chat. It names no word but the two ends."""
    if to_beat is None:
        aim = _("Compare the daily puzzle.") if room.daily else _("Play word ladders together.")
        ease = _("No sign-up needed: just a name.")
        return {"title": room.title, "description": f"{aim} {ease}"}
    round_, steps, hints = to_beat.round, to_beat.steps, to_beat.hints
    if room.hide_scores:
        title, dare = _("%(name)s challenges you"), _("Can you do it?")
    elif not to_beat.reached:
        title, dare = _("%(name)s could not do it"), _("Can you?")
    elif hints:
        title = ngettext(
            "%(name)s did it in %(steps)s, with %(count)s hint",
            "%(name)s did it in %(steps)s, with %(count)s hints",
            hints,
        )
        dare = _("Can you beat that?")
    else:
        # Translators: `steps` is how many steps they took.
        title = _("%(name)s did it in %(steps)s")
        dare = _("Can you beat that?") if steps > round_.par else _("Can you match that?")
    par = _("Par is %(par)s.") % {"par": round_.par}
    return {
        "title": title % {"name": to_beat.member.name, "steps": steps, "count": hints},
        "description": f"{round_}. {step_rule(round_.stretch)} {par} {dare}",
    }


def _picture(room: Room, to_beat: RoundResult | None) -> dict[str, Any]:
    """Only a challenge shows its words to those outside the room."""
    if to_beat:
        caption = _("A challenge · par %(par)s") % {"par": to_beat.round.par}
        return {"pictured": to_beat.round, "picture_caption": caption}
    caption = _("Compare the daily puzzle") if room.daily else _("Join room %(code)s")
    return {"picture_caption": caption % {"code": room.code}}
