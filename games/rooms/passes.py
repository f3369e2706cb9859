"""Moving a membership to another browser, by its name and its pass."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.play.broadcast import close_sockets
from games.play.services import lock_open_games, reseat
from games.players.identity import new_guest
from games.players.locks import locked_player
from games.players.models import Player
from games.rooms.codes import as_printed
from games.rooms.membership import check_has_room_for_another
from games.rooms.models import Member, RoundResult
from games.rooms.names import member_called
from games.rooms.selectors import check_not_removed, member_of
from games.rooms.store import lock_room, publish
from games.web.refusals import Forbidden, RateLimited, Stale

MOST_GUESSES, GUESSES_LAST = 10, timedelta(minutes=15)
_WRONG = "That name and that pass do not go together. Check both, or ask your teacher."


def admitted_by(code: str, name: str, typed: str) -> Member:
    """Raises Refusal, once a wrong guess has been counted."""
    with transaction.atomic():
        room = lock_room(code)
        member = member_called(name, room) if room.needs_host else None
        if member and _is_right(member, typed):
            check_not_removed(member)
            if member.player.is_active:
                return member
    raise Forbidden(_WRONG)


def move_here(member: Member, player: Player) -> None:
    """On a shared device, whoever was there keeps their place, for their own pass to fetch."""
    if member.player_id == player.pk:
        return
    with locked_player(player, member.player):
        # While these players are locked, they begin no more games.
        both = Member.objects.filter(room=member.room_id, player__in=[player, member.player])
        results = RoundResult.objects.filter(member__in=both, finished=False)
        games = lock_open_games([*results.values_list("game", flat=True)])
        room = lock_room(member.room_id)
        if not both.present().filter(pk=member.pk, player=member.player).exists():
            raise Stale("That place in the room has just changed. Try again.")
        check_not_removed(earlier := member_of(room, player))
        if earlier:
            _move(earlier, new_guest(), games)
        elif room.host_id != player.pk:
            check_has_room_for_another(player)
        _move(member, player, games)
        publish(room)


def _is_right(member: Member, typed: str) -> bool:
    now = timezone.now()
    if not member.first_wrong_pass_at or member.first_wrong_pass_at + GUESSES_LAST <= now:
        member.wrong_passes, member.first_wrong_pass_at = 0, now
    if member.wrong_passes >= MOST_GUESSES:
        raise RateLimited("Too many wrong passes. Wait 15 minutes, or ask for a new one.")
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
