"""A player's finished games, as a profile shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, F, Q, QuerySet

from games.engine.modes import MODES
from games.engine.position import Mode
from games.engine.values import Status, Termination
from games.play.models import Seat
from games.players.models import Player


@dataclass(frozen=True)
class ModeRecord:
    mode: Mode
    played: int
    won: int
    lost: int
    solved: int

    @property
    def undecided(self) -> int:
        return self.played - self.won - self.lost


@dataclass(frozen=True)
class PastGame:
    seat: Seat
    opponent: Player | None

    @property
    def result(self) -> str:
        game = self.seat.game
        if game.winner:
            return "Won" if game.winner == self.seat.number else "Lost"
        if game.reason == Termination.ABANDONED:
            return "Abandoned"
        if MODES[game.mode].scored_against_par:
            if game.reason == Termination.TIMEOUT:
                return "Out of time"
            return "Solved" if game.reason == Termination.REACHED_TARGET else "Gave up"
        return "Tied"


def finished_seats(player: Player, *, private_too: bool) -> QuerySet[Seat]:
    seats = player.seats.filter(game__status=Status.OVER)
    seats = seats.exclude(game__reason=Termination.CANCELLED)
    # `__in`, or SQLite walks the index of every public game instead of this player's seats.
    return seats if private_too else seats.filter(game__public__in=[True])


def record_by_mode(seats: QuerySet[Seat]) -> list[ModeRecord]:
    rows = seats.values_list("game__mode").annotate(
        played=Count("pk"),
        won=Count("pk", filter=Q(game__winner=F("number"))),
        lost=Count("pk", filter=Q(game__winner=3 - F("number"))),
        solved=Count("pk", filter=Q(game__reason=Termination.REACHED_TARGET)),
    )
    return [ModeRecord(MODES[mode], *counts) for mode, *counts in rows.order_by("-played")]


def past_games(seats: Iterable[Seat]) -> list[PastGame]:
    """Two queries, for a page of seats that has selected its games."""
    own = list(seats)
    others = Seat.objects.filter(game__in=[seat.game_id for seat in own]).select_related("player")
    opponents = {seat.game_id: seat.player for seat in others if seat not in own}
    return [PastGame(seat, opponents.get(seat.game_id)) for seat in own]
