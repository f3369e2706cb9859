"""Locking a room, and storing and announcing its next version.

A move locks its game and then its room. So whoever holds a room never waits for a game: games that
have to end with a change to their room are ended after its commit.
"""

from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import prepared
from games.play.services import time_out
from games.players.models import Player
from games.realtime.feeds import announce
from games.rooms.models import Room, RoundResult
from games.web.refusals import Forbidden, NotFound

GROUP_PREFIX = "room."
NO_SUCH_ROOM = gettext_lazy("No room has that code. Check it, and try again.")

# Not the key, which every commit of a row that refers to the room has to share.
_LOCKED_ROOM = prepared.Select(Room.objects.select_for_update(no_key=True), "pk")


def lock_room(code: str) -> Room:
    """Load a room, keeping other writers out until this transaction ends."""
    if room := _LOCKED_ROOM.first(code):
        return room
    raise NotFound(NO_SUCH_ROOM)


def lock_rooms(codes: Iterable[str]) -> list[Room]:
    """Those that still exist."""
    return list(filter(None, map(_LOCKED_ROOM.first, sorted(set(codes)))))


def lock_as_host(code: str, host: Player | None) -> Room:
    """None stands for the site's staff."""
    room = lock_room(code)
    if host:
        check_is_host(room, host)
    return room


def check_is_host(room: Room, player: Player | None) -> Player:
    if player is None or room.host_id != player.pk:
        raise Forbidden(_("Only the room's host can do that."))
    return player


def publish(room: Room, *, urgent: bool = True, **fields: object) -> None:
    """Store these fields under a new version. A large room hears later of what is not urgent."""
    fields |= {"version": room.version + 1, "used_at": timezone.now()}
    prepared.update(Room, room.pk, fields)
    for name, value in fields.items():
        setattr(room, name, value)
    _announce(room.pk, urgent)


@transaction.atomic
def delete_rooms(codes: Iterable[str]) -> None:
    for room in lock_rooms(codes):
        room.delete()


def end_open_games(instance: Room, **_: object) -> None:
    """Before a room is deleted, by whatever means. An open game would go on leading to it."""
    end_games_of(RoundResult.objects.filter(round__room=instance))
    _announce(instance.pk, urgent=True)


def end_games_of(results: QuerySet[RoundResult]) -> None:
    """Those that are still open, once this transaction is committed."""
    for game_id in results.filter(finished=False).values_list("game", flat=True):
        transaction.on_commit(partial(time_out, game_id))


def _announce(code: str, urgent: bool) -> None:
    transaction.on_commit(partial(announce, GROUP_PREFIX + code, urgent=urgent))
