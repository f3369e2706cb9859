"""Deleting an account or a guest, and clearing up after a ban."""

import secrets
from contextlib import suppress

from django.db.models import QuerySet

from games.accounts.locks import lock_games
from games.accounts.login_throttle import clear_failed_logins
from games.curation.suggestions import forget_suggester
from games.engine.commands import Resign
from games.engine.refusals import Refusal
from games.engine.values import Status
from games.play.models import Seat
from games.play.services import AnyCommand, Cancel, run_command
from games.players.locks import locked_player
from games.players.models import Player
from games.players.removal import anonymise
from games.players.signals import deleted
from games.practice.services import forget_practice
from games.puzzles.own_packs import forget_packs
from games.ratings.services import forget_ratings
from games.realtime.revocations import close_sockets_of
from games.rooms.player_data import forget_rooms
from games.rooms.selectors import classes_of
from games.rooms.store import empty_gently


def delete_account(player: Player) -> None:
    """Leave only a nameless player, so that opponents' games and the days' tallies stay whole."""
    empty_gently(room.pk for room in classes_of(player))
    with suppress(Refusal), locked_player(player):  # refused if it has just been done
        lock_games(player)
        _erase(player)


def _erase(player: Player) -> None:
    clear_failed_logins(player.username)
    forget_suggester(player)
    forget_packs(player)
    forget_practice(player)
    # First: a new username locks the player's key, which a room's holder may need for its commit.
    forget_rooms(player)
    blank = anonymise(player)

    remove_banned_player(blank)
    under_way = blank.seats.filter(game__status=Status.PLAYING, game__room="")  # rooms end theirs
    _command(under_way, Resign())
    forget_ratings(blank)  # last: resigning a rated game writes one
    deleted.send(Player, player=blank)


def remove_banned_player(player: Player, **_: object) -> None:
    """Withdraw a player's invitations and close their sockets."""
    _command(player.seats.filter(game__status=Status.WAITING), Cancel())
    close_sockets_of(player)


def _command(seats: QuerySet[Seat], command: AnyCommand) -> None:
    for seat in seats.order_by("game"):
        with suppress(Refusal):  # the game has just moved on
            run_command(seat.game_id, seat.number, secrets.token_hex(), command)
