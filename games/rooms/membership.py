"""Making a room, coming and going, and what its host decides about it."""

from functools import partial

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.play.broadcast import close_sockets
from games.players.locks import locked_player
from games.players.models import Player
from games.rooms import names
from games.rooms.codes import new_pass
from games.rooms.models import Member, Room
from games.rooms.refusals import RoomFull, RoomLocked, TooManyRooms
from games.rooms.rounds import end_if_all_finished
from games.rooms.selectors import check_not_removed, member_of, room_called, rooms_of
from games.rooms.store import (
    check_is_host,
    empty_gently,
    end_games_of,
    lock_as_host,
    lock_room,
    publish,
)
from games.web.refusals import NotAllowed, NotFound

MOST_MEMBERS, MOST_ROOMS = 200, 50
_NO_SUCH_MEMBER = gettext_lazy("That member is not in this room.")


def create_room(room: Room, name: str | None) -> Room:
    """Store this unsaved room. Its host plays under `name`, or not at all if that is None."""
    host = room.host
    assert host, "A room is made with a host."
    with locked_player(host):
        check_has_room_for_another(host)
        while Room.objects.filter(pk=room.pk).exists():
            room.code = Room().code
        room.family = room.family or settings.LADDER_FAMILY
        room.save(force_insert=True)
        if name is not None:
            room.members.create(player=host, name=name or str(host))
    return room


def join(code: str, player: Player, name: str) -> None:
    with locked_player(player):
        room = lock_room(code)
        if (member := member_of(room, player)) and member.is_present:
            return
        check_is_open_to(room, player)
        member = member or Member(room=room, player=player)
        if room.host_id != player.pk:
            check_has_room_for_another(player)
        if name:
            names.check_is_free(name, room)
        member.name = name or names.free_name_like(member.name or str(player), room)
        member.status = Member.Status.PRESENT
        member.save()
        publish(room, urgent=False)


def bring_back(member: Member, room: Room) -> None:
    """One who has left, whatever the lock. Call it under the room's."""
    _check_is_not_full(room)
    member.name, member.status = names.free_name_like(member.name, room), Member.Status.PRESENT
    member.save(update_fields=["name", "status"])


def check_is_open_to(room: Room, player: Player | None) -> None:
    check_not_removed(member_of(room, player) if player else None)
    if room.locked and not (player and room.host_id == player.pk):
        raise RoomLocked(_("This room is locked. Ask its host to unlock it."))
    _check_is_not_full(room)


def leave(code: str, player: Player) -> Room:
    with locked_player(player):
        room = lock_room(code)
        others = room.members.present().exclude(player=player)
        if room.host_id == player.pk and room.needs_host and others.exists():
            message = _(
                "This room needs a host. Close it, or make a member the host and then leave."
            )
            raise NotAllowed(message)
        member = member_of(room, player)
        if member and member.is_present:
            _set_aside(member, Member.Status.LEFT)
        elif room.host_id != player.pk:
            return room
        carry_on_without(room, player)
    return room


def carry_on_without(room: Room, player: Player) -> None:
    """Nobody takes a host's place. A room with none is deleted if it needs one, or is empty."""
    host_id = None if room.host_id == player.pk else room.host_id
    if host_id is None and (room.needs_host or not room.members.present().exists()):
        Room.objects.filter(pk=room.pk).delete()  # `room` keeps its code
    else:
        publish(room, urgent=False, host_id=host_id)
        end_if_all_finished(room)


def close(code: str, host: Player) -> None:
    """Delete the room, with its members, rounds and results. Their games stay their own."""
    check_is_host(room_called(code), host)
    empty_gently([code])
    with transaction.atomic():
        lock_as_host(code, host).delete()


def hand_over(code: str, host: Player, member_id: int) -> None:
    """The old host stays as a member if they are one."""
    heirs = Member.objects.able_to_play().filter(room=code, pk=member_id)
    if (heir := heirs.select_related("player").first()) is None:
        raise NotFound(_NO_SUCH_MEMBER)
    with locked_player(heir.player):
        room = lock_as_host(code, host)
        if room.challenge_id:
            raise NotAllowed(_("A challenge cannot be handed over."))
        if not heirs.exists():  # they have just gone
            raise NotFound(_NO_SUCH_MEMBER)
        publish(room, host_id=heir.player_id)


@transaction.atomic
def change_settings(code: str, host: Player | None, **fields: object) -> None:
    publish(lock_as_host(code, host), urgent=True, **fields)


@transaction.atomic
def change_member(
    code: str, host: Player | None, member_id: int, name: str, removed: bool | None
) -> None:
    """An empty name, or None, changes nothing."""
    room = lock_as_host(code, host)
    member = room.members.exclude(status=Member.Status.LEFT).filter(pk=member_id).first()
    if member is None:
        raise NotFound(_NO_SUCH_MEMBER)
    if name:
        names.check_is_free(name, room, member)
        member.name = name
    if removed is False and not member.is_present:
        _check_is_not_full(room)
        if _is_in_most_rooms(member.player):
            # Translators: said to a host about one member, of any gender.
            message = _("They are in %(most)s rooms, which is the limit.")
            raise TooManyRooms(message % {"most": MOST_ROOMS})
        member.status = Member.Status.PRESENT
    member.save()
    if removed and member.is_present:
        if member.player_id == room.host_id:
            raise NotAllowed(_("The host cannot be removed."))
        _set_aside(member, Member.Status.REMOVED)
        end_if_all_finished(room)
    publish(room)


@transaction.atomic
def renew_pass(code: str, host: Player, member_id: int) -> None:
    room = lock_as_host(code, host)
    room.members.filter(pk=member_id).update(pass_code=new_pass(), first_wrong_pass_at=None)
    publish(room)


def _set_aside(member: Member, status: Member.Status) -> None:
    latest = member.results.order_by("round").last()
    if latest is None and status == Member.Status.LEFT and not member.room.daily:
        member.delete()
        return
    member.status = status
    member.save(update_fields=["status"])
    if latest:
        transaction.on_commit(partial(close_sockets, latest.game_id))
        end_games_of(member.results.all())


def _check_is_not_full(room: Room) -> None:
    if room.members.present().count() >= MOST_MEMBERS:
        raise RoomFull(_("This room is full: it holds %(most)s members.") % {"most": MOST_MEMBERS})


def check_has_room_for_another(player: Player) -> None:
    if _is_in_most_rooms(player):
        message = _("You are in %(most)s rooms, which is the limit. Leave one first.")
        raise TooManyRooms(message % {"most": MOST_ROOMS})


def _is_in_most_rooms(player: Player) -> bool:
    return rooms_of(player).count() >= MOST_ROOMS
