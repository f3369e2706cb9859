"""A player's rooms, when they sign in, download their data or delete it."""

from typing import Any

from games.players.models import Player
from games.rooms.membership import carry_on_without
from games.rooms.models import Member, Room, RoundResult
from games.rooms.progress import recount
from games.rooms.rounds import end_if_all_finished
from games.rooms.selectors import member_of
from games.rooms.store import end_games_of, lock_rooms, publish


def hand_over_rooms(guest: Player, account: Player) -> None:
    """Lock both players first. Even the account's own may change, by the guest's dailies."""
    for room in _lock_rooms_of(guest, account):
        if room.host_id == guest.pk:
            publish(room, host_id=account.pk)
        if room.host_id == account.pk:  # a host is never removed from their own room
            removed = room.members.filter(player__in=[guest, account], status=Member.Status.REMOVED)
            removed.update(status=Member.Status.LEFT)
        if theirs := member_of(room, guest):
            _hand_over(theirs, member_of(room, account), account)
        end_if_all_finished(room)
        publish(room)


def forget_rooms(player: Player) -> None:
    """Call it with the player locked."""
    rooms = _lock_rooms_of(player)
    end_games_of(RoundResult.objects.filter(member__player=player))
    for room in rooms:
        room.members.filter(player=player).delete()
        carry_on_without(room, player)


def rooms_data(player: Player) -> list[dict[str, Any]]:
    """Their own part in each room, and nobody else's."""
    members = player.memberships.prefetch_related("results__round")
    by_room = {member.room_id: member for member in members}
    return [
        {
            **{field: getattr(room, field) for field in ("code", "title", "daily", "created_at")},
            "you_host": room.host_id == player.pk,
            "membership": _membership(by_room[room.pk]) if room.pk in by_room else None,
        }
        for room in Room.objects.filter(pk__in=_codes_of(player)).order_by("created_at")
    ]


def _membership(member: Member) -> dict[str, Any]:
    results = sorted(member.results.all(), key=lambda result: result.round.number)
    return {
        **{field: getattr(member, field) for field in ("name", "status", "points", "joined_at")},
        "pass": member.pass_code,
        "results": [
            {"round": r.round.number, "game": r.game_id, "points": r.points, "seconds": r.seconds}
            | {"wrong_words": r.wrong_words}
            for r in results
        ],
    }


def _hand_over(theirs: Member, own: Member | None, account: Player) -> None:
    """Where both are in a room they become one member. The account's results stand."""
    if own is None:
        theirs.player = account
        theirs.save(update_fields=["player"])
        return
    theirs.results.exclude(round__in=own.results.values("round")).update(member=own)
    own.joined_at = min(own.joined_at, theirs.joined_at)
    if own.status == Member.Status.LEFT:
        own.name, own.status = theirs.name, theirs.status
    own.save()
    recount(own.room, [own])
    end_games_of(theirs.results.all())
    if not own.is_present:
        end_games_of(own.results.all())
    theirs.delete()


def _lock_rooms_of(*players: Player) -> list[Room]:
    return lock_rooms(code for player in players for code in _codes_of(player))


def _codes_of(player: Player) -> list[str]:
    joined = player.memberships.values_list("room", flat=True)
    return [*joined, *player.hosted_rooms.values_list("pk", flat=True)]
