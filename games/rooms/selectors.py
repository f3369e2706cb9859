"""Finding rooms, and who is in them."""

from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from games.players.models import Player
from games.rooms.codes import read_code
from games.rooms.models import Member, Room, Round, RoundResult
from games.rooms.refusals import Removed
from games.rooms.store import NO_SUCH_ROOM
from games.web.limits import AddressLimit, Browser
from games.web.refusals import NotFound

WRONG_CODES = AddressLimit("wrong codes", per_minute=1200, per_browser=60)


def room_called(code: str) -> Room:
    if room := Room.objects.filter(pk=code).first():
        return room
    raise NotFound(NO_SUCH_ROOM)


def find_room(typed: str, player: Player | None, browser: Browser) -> Room:
    """Past the limit on wrong codes a right one is refused too, or the limit would hide nothing.

    Those who are in the room are not, since a whole class may share an address with the guesser.
    """
    room = Room.objects.filter(pk=code).first() if (code := read_code(typed)) else None
    if room is None:
        WRONG_CODES.spend_from(browser)
        raise NotFound(NO_SUCH_ROOM)
    if not (player and (room.host_id == player.pk or member_of(room, player))):
        WRONG_CODES.check(browser)
    return room


def member_of(room: Room, player: Player) -> Member | None:
    """Whether present or not."""
    return room.members.filter(player=player).first()


def check_not_removed(member: Member | None) -> None:
    if member and member.status == Member.Status.REMOVED:
        message = "The host has removed you from this room. Only they can let you back in."
        raise Removed(message)


def latest_round(room: Room) -> Round | None:
    return room.rounds.last()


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


def rooms_in_brief(player: Player) -> list[RoomInBrief]:
    present = Q(members__status=Member.Status.PRESENT)
    finished = RoundResult.objects.filter(member__player=player, finished=True)
    running = Round.objects.filter(room=OuterRef("pk"), ended_at=None)
    running = running.exclude(Exists(finished.filter(round=OuterRef("pk"))))
    plays = player.memberships.present().filter(room=OuterRef("pk"))
    unseen = RoundResult.objects.filter(finished=True, seen=False).exclude(member__player=player)
    has_news = Q(Exists(unseen.filter(member=OuterRef("members"))))
    rooms = rooms_of(player).annotate(
        size=Count("members", filter=present),
        has_to_climb=Exists(running) & Exists(plays),
        new_results=Count(
            "members", filter=Q(host=player, challenge__isnull=False) & present & has_news
        ),
    )
    return [RoomInBrief(room, room.size, room.has_to_climb, room.new_results) for room in rooms]
