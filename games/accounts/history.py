"""A player's finished games, as a profile shows them."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, F, Q, QuerySet, TextChoices
from django.utils.translation import pgettext_lazy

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


class PastResult(TextChoices):
    WON = "won", pgettext_lazy("result of a game", "Won")
    LOST = "lost", pgettext_lazy("result of a game", "Lost")
    TIED = "tied", pgettext_lazy("result of a game", "Tied")
    ABANDONED = "abandoned", pgettext_lazy("result of a game", "Abandoned")
    SOLVED = "solved", pgettext_lazy("result of a game", "Solved")
    GAVE_UP = "gave_up", pgettext_lazy("result of a game", "Gave up")
    OUT_OF_TIME = "out_of_time", pgettext_lazy("result of a game", "Out of time")


@dataclass(frozen=True)
class PastGame:
    seat: Seat
    opponent: Player | None

    @property
    def result(self) -> PastResult:
        game = self.seat.game
        if game.winner:
            return PastResult.WON if game.winner == self.seat.number else PastResult.LOST
        if game.reason == Termination.ABANDONED:
            return PastResult.ABANDONED
        if MODES[game.mode].scored_against_par:
            if game.reason == Termination.TIMEOUT:
                return PastResult.OUT_OF_TIME
            solved = game.reason == Termination.REACHED_TARGET
            return PastResult.SOLVED if solved else PastResult.GAVE_UP
        return PastResult.TIED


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
