"""Finding rooms, and who is in them."""

from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from games.players.models import Player
from games.prepared import Select
from games.rooms.codes import read_code
from games.rooms.models import Assignment, Member, Room, Round, RoundResult
from games.rooms.refusals import Removed
from games.rooms.store import NO_SUCH_ROOM
from games.web.limits import AddressLimit, Browser
from games.web.refusals import NotFound

WRONG_CODES = AddressLimit("wrong codes", per_minute=1200, per_browser=60)

# A whole school asks these at once, as its rounds start.
_ROOM = Select(Room.objects.all(), "pk")
_MEMBER = Select(Member.objects.all(), "room", "player")
_ASSIGNMENT = Select(Assignment.objects.all(), "room", "is_current")
_LATEST_ROUND = Select(
    Round.objects.order_by("-number"), "room", "is_homework", "number__gte", limit=1
)
_HAS_A_ROOM = Q(hosted_rooms__isnull=False) | Q(memberships__isnull=False)
_IN_ANY_ROOM = Select(Player.objects.filter(_HAS_A_ROOM).values("pk"), "pk", limit=1)


def room_called(code: str) -> Room:
    if room := _ROOM.first(code):
        return room
    raise NotFound(NO_SUCH_ROOM)


def find_room(typed: str, player: Player | None, browser: Browser) -> Room:
    """Past the limit on wrong codes a right one is refused too, or the limit would hide nothing.

    Those who are in the room are not, since a whole class may share an address with the guesser.
    """
    room = _ROOM.first(code) if (code := read_code(typed)) else None
    if room is None:
        WRONG_CODES.spend_from(browser)
        raise NotFound(NO_SUCH_ROOM)
    if not (player and (room.host_id == player.pk or member_of(room, player))):
        WRONG_CODES.check(browser)
    return room


def member_of(room: Room, player: Player) -> Member | None:
    """Whether present or not."""
    return _MEMBER.first(room.pk, player.pk)


def check_not_removed(member: Member | None) -> None:
    if member and member.status == Member.Status.REMOVED:
        message = _("The host has removed you from this room. Only they can let you back in.")
        raise Removed(message)


def latest_round(room: Room) -> Round | None:
    """Of those that everyone plays at once."""
    return _LATEST_ROUND.first(room.pk, False, room.shown_from)


def next_number(room: Room) -> int:
    """Never that of a deleted round, which a page may still be showing."""
    last = room.rounds.values_list("number", flat=True).last() or 0
    return max(last + 1, room.shown_from)


def current_assignment(room: Room) -> Assignment | None:
    return _ASSIGNMENT.first(room.pk, True)


def classes_of(player: Player | None) -> list[Room]:
    """The rooms to which they can give a pack."""
    rooms = (
        player.hosted_rooms.filter(daily=False, challenge=None) if player else Room.objects.none()
    )
    return list(rooms.order_by("-used_at"))


def rooms_of(player: Player) -> QuerySet[Room]:
    """Those that they host or play in, the latest used first."""
    joined = player.memberships.present().values("room")
    return Room.objects.filter(Q(host=player) | Q(pk__in=joined)).order_by("-used_at")


class RoomInBrief(NamedTuple):
    room: Room
    size: int
    has_to_climb: bool
    new_results: int
    """Of a challenge, for its maker."""
    homework: str | None
    """The title of any that they have yet to finish."""


def rooms_in_brief(player: Player) -> list[RoomInBrief]:
    if not _IN_ANY_ROOM.rows(player.pk):  # as most have none
        return []
    present = Q(members__status=Member.Status.PRESENT)
    finished = RoundResult.objects.final().filter(member__player=player)
    running = Round.objects.filter(room=OuterRef("pk"), ended_at=None)
    running = running.exclude(Exists(finished.filter(round=OuterRef("pk"))))
    running = running.exclude(is_homework=True, room__host=player)
    plays = player.memberships.present().filter(room=OuterRef("pk"))
    unseen = RoundResult.objects.filter(finished=True, seen=False).exclude(member__player=player)
    has_news = Q(Exists(unseen.filter(member=OuterRef("members"))))
    rooms = rooms_of(player).annotate(
        size=Count("members", filter=present),
        has_to_climb=Exists(running) & Exists(plays),
        homework=Subquery(running.filter(is_homework=True).values("assignment__title")[:1]),
        new_results=Count(
            "members", filter=Q(host=player, challenge__isnull=False) & present & has_news
        ),
    )
    return [RoomInBrief(r, r.size, r.has_to_climb, r.new_results, r.homework) for r in rooms]
