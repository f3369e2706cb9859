"""Noting what a game's players may have missed, inside the transaction that changes it."""

from datetime import datetime

from games.engine.position import Position
from games.engine.values import Termination, opponent
from games.notifications import inbox, news, outbox
from games.play.broadcast import attended_seats
from games.play.loaded_game import LoadedGame
from games.play.models import Seat
from games.play.store import INVITATION_LIFE
from games.rooms.challenges import result_to_beat
from games.rooms.models import Room


def note_change(loaded: LoadedGame, before: Position, **_: object) -> None:
    position = loaded.position
    if not position.mode.is_for_two or before.outcome:
        return
    if position.outcome:
        # Only its maker can cancel an invitation, unless its time has run out.
        for seat in loaded.seats.values() if position.started or _has_lapsed(loaded) else ():
            inbox.mark_unseen(seat, loaded.game.version)
            _push_if_away(loaded, seat)
    elif position.started and not before.started:
        if loaded.game.version > 1:  # and so one seat was taken before the other
            _push_if_away(loaded, min(loaded.seats.values(), key=lambda seat: seat.pk))
    elif position.turn and len(position.moves) != len(before.moves):
        _push_if_away(loaded, loaded.seats[position.turn])


def note_rematch(loaded: LoadedGame, seat: int, **_: object) -> None:
    other = loaded.seats[opponent(seat)]
    if not loaded.game.rematch_id:
        inbox.mark_unseen(other, loaded.game.version)
    _push_if_away(loaded, other)


def note_challenge_finished(loaded: LoadedGame, **_: object) -> None:
    game = loaded.game
    if not game.room or game.reason == Termination.TIMEOUT:  # which the host brings about
        return
    room = Room.objects.filter(pk=game.room).first()
    if room and (to_beat := result_to_beat(room)):
        finisher = room.members.present().filter(player=loaded.seats[1].player).first()
        if finisher and to_beat.member.player_id == room.host_id:  # who may see every score
            finish = news.of_challenge(finisher.name, loaded, to_beat)
            outbox.add(outbox.subscriptions_of(to_beat.member.player_id), finish)


def note_lost_connection(game_id: str, seat: int, since: datetime, **_: object) -> None:
    """Push what was held back because the socket still looked open."""
    seats = Seat.objects.filter(game=game_id, number=seat, game__changed_at__gt=since)
    if seats.filter(player__subscriptions__isnull=False).exists():
        loaded = LoadedGame.read(game_id)
        own = loaded.seats[seat]
        if not loaded.position.outcome or inbox.is_unseen(own):
            _push(loaded, own)


def _push_if_away(loaded: LoadedGame, seat: Seat) -> None:
    if seat.number not in loaded.unsubscribed and seat.pk not in attended_seats(seat.game_id):
        _push(loaded, seat)


def _push(loaded: LoadedGame, seat: Seat) -> None:
    """The outbox looks again before it sends, when every process has said who is there."""
    if loaded.bot_seat or loaded.free_seats or not seat.player.is_active:
        return
    subscription_ids = outbox.subscriptions_of(seat.player_id)
    if subscription_ids and (latest := news.of_game(loaded, seat.number)):
        outbox.add(subscription_ids, latest, seat_id=seat.pk)


def _has_lapsed(loaded: LoadedGame) -> bool:
    return loaded.game.changed_at - loaded.game.created_at >= INVITATION_LIFE
