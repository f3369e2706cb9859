"""Locking at once, and so in order, every game that a change to a player will touch."""

from django.db.models import Q

from games.engine.values import Status
from games.play.models import Game, Seat
from games.players.models import Player


def lock_games(account: Player, guest: Player | None = None) -> None:
    """The account's games that can still change, and all of the guest's, whose seats will move."""
    live = ~Q(game__status=Status.OVER) | Q(game__rematch_offer__isnull=False)
    seats = Seat.objects.filter(Q(live, player=account) | Q(player=guest))
    games = Game.objects.filter(pk__in=seats.values("game")).select_for_update()
    list(games.order_by("pk").values_list("pk"))
    list(Seat.objects.filter(player=guest).select_for_update().order_by("pk").values_list("pk"))
