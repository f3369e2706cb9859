"""Locking a room, and storing and announcing its next version.

A move locks its game and then its room. So whoever holds a room never waits for a game: games that
have to end with a change to their room are ended after its commit.
"""

import time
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
from games.web.waiting import page_turns

GROUP_PREFIX = "room."
NO_SUCH_ROOM = gettext_lazy("No room has that code. Check it, and try again.")

_RESULTS_A_STEP, _PAUSE_SECONDS = 900, 0.01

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


def delete_rooms(codes: Iterable[str]) -> None:
    empty_gently(codes := list(codes))
    with transaction.atomic():
        for room in lock_rooms(codes):
            room.delete()


def empty_gently(codes: Iterable[str]) -> None:
    """Before these rooms are deleted. All their results at once would hold up every move."""
    for code in codes:
        while delete_some_results(code):
            with page_turns.given_up():
                time.sleep(_PAUSE_SECONDS)


def delete_some_results(code: str) -> bool:
    """Of rounds that are over. False once the rest are few enough to go with their room."""
    over = RoundResult.objects.filter(
        round__room=code, round__ended_at__isnull=False, finished=True
    )
    if len(ids := list(over.values_list("pk", flat=True)[:_RESULTS_A_STEP])) < _RESULTS_A_STEP:
        return False
    with transaction.atomic():
        lock_rooms([code])
        RoundResult.objects.filter(pk__in=ids).delete()
    return True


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
