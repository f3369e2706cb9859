"""The pages of lessons: a ladder of homework, the report and the passes."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.engine.refusals import Refusal
from games.play.loaded_game import LoadedGame
from games.play.page_context import board_context
from games.players.models import Player
from games.rooms.assignments import NO_SUCH_ASSIGNMENT
from games.rooms.models import Room
from games.rooms.reports import report_on
from games.rooms.rounds import game_in, present_member, round_to_play
from games.rooms.store import check_is_host
from games.rooms.views import room_context, room_page


@room_page
def ladder(request: HttpRequest, room: Room, player: Player | None, number: int) -> HttpResponse:
    """A board whose game is made by the first word or hint. If it has none, the room says why."""
    if player is None:
        return redirect(room)
    try:
        member = present_member(room, player)
        round_ = round_to_play(room, member, number)
    except Refusal:
        return redirect(room)
    own = game_in(round_, member)
    loaded = LoadedGame.read(own) if own else LoadedGame.before_storing(round_.unsaved_game(room))
    if not (round_.is_homework and round_.assignment) or (own and not loaded.seat_of(player.pk)):
        return redirect(room)
    total = len(round_.assignment.puzzles)
    others = [*range(number + 1, total + 1), *range(1, number)]
    following = next((place for place in others if place not in member.finished), None)
    wanted = {"number": number, "assignment": round_.assignment.pk}
    context = board_context(loaded, 1, player) | {
        "room": room,
        "tint": "class",
        "begin": {"path": f"/api/rooms/{room.pk}/play", "body": wanted},
        "preview": {"title": str(round_), "description": round_.assignment.title},
        "puzzle_title": round_.title,
        "place": {"pack": round_.assignment, "number": number, "total": total},
        "following": following and reverse("homework", args=[room.pk, following]),
    }
    return render(request, "rooms/ladder.html", context)


@room_page
def report(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    check_is_host(room, player)
    given = list(room.assignments.defer("puzzles").reverse())
    wanted = request.GET.get("assignment")
    chosen = next((each for each in given if wanted in (None, str(each.pk))), None)
    if wanted and not chosen:
        raise Http404(NO_SUCH_ASSIGNMENT)
    context = {"room": room, "assignments": given, "report": chosen and report_on(chosen)}
    return render(request, "rooms/report.html", context)


@room_page
def passes(request: HttpRequest, room: Room, player: Player | None) -> HttpResponse:
    check_is_host(room, player)
    members = room.members.present().exclude(player=player) if room.needs_host else []
    context = {"members": sorted(members, key=lambda member: member.name.casefold())}
    return render(request, "rooms/passes.html", room_context(request, room) | context)
