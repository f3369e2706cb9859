"""Moving a membership to another browser, by its name and its pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.play.broadcast import close_sockets
from games.play.services import hand_over_finished, lock_open_games, reseat
from games.players.identity import new_guest
from games.players.locks import locked_player
from games.players.models import Player
from games.rooms.codes import as_printed
from games.rooms.membership import bring_back, check_has_room_for_another, join
from games.rooms.models import Member, Room, RoundResult
from games.rooms.names import members_called
from games.rooms.selectors import check_not_removed, member_of
from games.rooms.store import lock_room, publish
from games.web.refusals import Forbidden, NotAllowed, RateLimited, Stale

MOST_GUESSES, GUESSES_LAST = 10, timedelta(minutes=15)
_WRONG = gettext_lazy(
    "That name and that pass do not go together. Check both, or ask your teacher."
)


def admitted_by(code: str, name: str, typed: str) -> Member:
    """Raises Refusal, once a wrong guess has been counted."""
    with transaction.atomic():
        room = lock_room(code)
        members = members_called(name, room) if room.needs_host else []
        members.sort(key=lambda member: member.pass_code != as_printed(typed))
        if members and _is_right(member := members[0], typed):
            check_not_removed(member)
            if member.player.is_active:
                return member
    raise Forbidden(_WRONG)


def move_here(member: Member, player: Player) -> None:
    """On a shared device, whoever was there keeps their place, for their own pass to fetch."""
    with _locked(member.room_id, player, member.player) as (room, games):
        if not (now := room.members.filter(pk=member.pk, player=member.player).first()):
            raise Stale(_("That place in the room has just changed. Try again."))
        check_not_removed(now)
        if now.player_id != player.pk:
            if not _make_way(room, player, games) and room.host_id != player.pk:
                check_has_room_for_another(player)
            _move(now, player, games)
        if not now.is_present:
            bring_back(now, room)
        publish(room)


def join_beside(code: str, player: Player, name: str) -> None:
    """A new member on a shared device."""
    with _locked(code, player) as (room, games):
        if not room.needs_host:
            raise NotAllowed(_("This room has no passes, so a browser is one member."))
        _make_way(room, player, games)
        join(code, player, name)


@contextmanager
def _locked(code: str, *players: Player) -> Iterator[tuple[Room, list[str]]]:
    """The room, and these players' open games in it. While they are locked they begin no more."""
    with locked_player(*players):
        results = RoundResult.objects.filter(member__room=code, member__player__in=players)
        games = lock_open_games([*results.filter(finished=False).values_list("game", flat=True)])
        yield lock_room(code), games


def _make_way(room: Room, player: Player, open_games: list[str]) -> Member | None:
    """Their present member gets a player of its own. A guest's answers go with it."""
    check_not_removed(earlier := member_of(room, player))
    if earlier:
        _move(earlier, keeper := new_guest(), open_games)
        if player.is_guest:
            hand_over_finished(earlier.results.values_list("game", flat=True), player, keeper)
    return earlier


def _is_right(member: Member, typed: str) -> bool:
    now = timezone.now()
    if not member.first_wrong_pass_at or member.first_wrong_pass_at + GUESSES_LAST <= now:
        member.wrong_passes, member.first_wrong_pass_at = 0, now
    if member.wrong_passes >= MOST_GUESSES:
        raise RateLimited(_("Too many wrong passes. Wait 15 minutes, or ask for a new one."))
    if constant_time_compare(as_printed(typed), member.pass_code):
        return True
    member.wrong_passes += 1
    member.save(update_fields=["wrong_passes", "first_wrong_pass_at"])
    return False


def _move(member: Member, player: Player, open_games: list[str]) -> None:
    Member.objects.filter(pk=member.pk).update(player=player)
    for game_id in member.results.filter(game__in=open_games).values_list("game", flat=True):
        transaction.on_commit(partial(close_sockets, game_id))
        reseat(game_id, player)
