"""Quick match's state, which lives in the database so that processes share it."""

from collections.abc import Collection
from datetime import datetime, time, timedelta
from random import SystemRandom
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.engine.modes import MODES
from games.engine.values import Status, opponent
from games.lobby.models import Ticket
from games.play.models import Game, Seat
from games.play.services import create_game
from games.play.set_up import picked_for
from games.players.models import Player
from games.words.wordlist import site_words

RATED_GAMES_A_DAY = 3

_FRESH = timedelta(seconds=2)  # a ticket that is not renewed belongs to a process that died
_FORGOTTEN = timedelta(minutes=10)


def issue(ticket: Ticket) -> None:
    """Join the queue. Someone whose quick match is still on is sent back to it instead."""
    Ticket.objects.filter(seen_at__lt=timezone.now() - _FORGOTTEN).delete()
    ticket.game_id = _match_in_play(ticket.player_id)
    ticket.save(force_insert=True)


def withdraw(ticket_id: UUID) -> None:
    Ticket.objects.filter(pk=ticket_id).delete()


def withdraw_all(player: Player) -> None:
    player.tickets.all().delete()


def renew(ticket_ids: Collection[UUID]) -> dict[UUID, str | None]:
    """Say that these sockets are still open. Returns the game of each that has one by now."""
    tickets = Ticket.objects.filter(pk__in=ticket_ids)
    with transaction.atomic():
        # One that is locked is being matched, and waiting for it could deadlock.
        free = tickets.select_for_update(skip_locked=True).values("pk")
        Ticket.objects.filter(pk__in=free).update(seen_at=timezone.now())
    return dict(tickets.values_list("pk", "game"))


def waiting_tickets() -> list[Ticket]:
    return list(live_tickets())


def live_tickets() -> QuerySet[Ticket]:
    fresh = Ticket.objects.filter(game=None, seen_at__gte=timezone.now() - _FRESH)
    return fresh.filter(player__is_active=True)


def start_match(one: Ticket, other: Ticket) -> None:
    """Seat the two in a new game, unless either has left or been matched meanwhile."""
    mode, random = MODES[one.mode], SystemRandom()
    puzzle = picked_for(mode, site_words(one.language))
    with transaction.atomic():
        ids = [one.player_id, other.player_id]
        players = list(
            Player.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk")
        )
        for player in players:
            if game_id := _match_in_play(player.pk):
                player.tickets.filter(game=None).update(game=game_id)
        held = Ticket.objects.select_for_update().filter(pk__in=[one.pk, other.pk], game=None)
        if len(held) < 2 or not all(player.is_active for player in players):
            return
        rated = all(p.is_account for p in players) and _games_today(*players) < RATED_GAMES_A_DAY
        terms = {"clock": mode.quick_match_clock, "public": True, "matched": True, "rated": rated}
        game = Game.of(mode, puzzle, hints=0 if rated else mode.offered_hints, **terms)
        lower, higher = sorted((one, other), key=lambda ticket: (ticket.rating, random.random()))
        lowers_seat = mode.edge(puzzle.par) or random.choice(mode.seats)
        by_id = {player.pk: player for player in players}
        create_game(
            game,
            [
                _seat(number, by_id[ticket.player_id], ticket)
                for number, ticket in ((lowers_seat, lower), (opponent(lowers_seat), higher))
            ],
        )
        Ticket.objects.filter(player__in=ids, game=None).update(game=game)


def _seat(number: int, player: Player, ticket: Ticket) -> Seat:
    rating = ticket.rating if player.is_account else None
    return Seat(number=number, player=player, rating=rating, provisional=ticket.provisional)


def _match_in_play(player_id: int) -> str | None:
    """A quick match, its rematch or any other public game in which this player's clock runs."""
    seats = Seat.objects.filter(player=player_id, game__status=Status.PLAYING)
    # `__in`, or SQLite walks the index of every public game instead of this player's seats.
    seats = seats.filter(game__public__in=[True], game__clock__isnull=False)
    return seats.values_list("game_id", flat=True).first()


def _games_today(one: Player, other: Player) -> int:
    midnight = datetime.combine(timezone.localdate(), time(), timezone.get_current_timezone())
    games = Game.objects.filter(seats__player=one, created_at__gte=midnight)
    return games.filter(seats__player=other).count()
