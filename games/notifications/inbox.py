"""A player's games that are under way, or that have news for them."""

from datetime import timedelta
from enum import IntEnum
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games import prepared
from games.daily.services import unscored_games
from games.engine.modes import MODES
from games.engine.values import Status, Termination
from games.notifications import news, wording
from games.notifications.models import UnseenResult
from games.play.models import Game, Seat
from games.players.models import Player

_MOST_LISTED = 50
_OFFERS_LISTED_FOR = timedelta(days=7)  # after the game, once they have been seen


class Kind(IntEnum):
    """In the order in which they are listed."""

    TIE_OFFER = 1
    YOUR_TURN = 2
    REMATCH = 3
    RESULT = 4
    THEIR_TURN = 5
    INVITATION = 6


class InboxEntry(NamedTuple):
    game: Game
    kind: Kind
    title: str
    opponent: Player | None
    result: str


def entries_for(player: Player) -> list[InboxEntry]:
    others = Seat.objects.filter(game=OuterRef("pk"), player__is_active=True).exclude(player=player)
    unseen = UnseenResult.objects.filter(seat__game=OuterRef("pk"), seat__player=player)
    offered = Q(rematch_offer__isnull=False, changed_at__gt=timezone.now() - _OFFERS_LISTED_FOR)
    offered &= Q(Exists(others.filter(number=OuterRef("rematch_offer"))))
    games = (
        Game.objects.filter(seats__player=player, room="")
        .filter(~Q(status=Status.OVER) | offered | Exists(unseen))
        .exclude(day__isnull=False, begun_at=None)
        .exclude(pk__in=unscored_games(player))
        .annotate(steps=Count("moves"))
        .prefetch_related("seats__player")
        .order_by("-changed_at")
    )
    entries = [_entry(game, game.steps, player) for game in games[:_MOST_LISTED]]
    return sorted(entries, key=lambda entry: entry.kind)


def mark_unseen(seat: Seat, version: int) -> None:
    """Whether or not a socket is open: it may be dead, or in a hidden tab."""
    if seat.player.is_active and not seat.player.bot:
        prepared.insert(UnseenResult, seat=seat.pk, version=version)  # on the path of a last move


def is_unseen(seat: Seat) -> bool:
    return UnseenResult.objects.filter(seat=seat).exists()


def mark_seen(player: Player, game_id: str, version: int) -> None:
    """Only up to the version that the page showed: a rematch may have been offered since."""
    seen = UnseenResult.objects.filter(
        seat__player=player, seat__game=game_id, version__lte=version
    )
    if seen.exists():  # finding none takes no lock
        seen.delete()


def clear_results(player: Player, game_ids: list[str]) -> None:
    """Only those that the page showed: another may have ended since."""
    UnseenResult.objects.filter(seat__player=player, seat__game__in=game_ids).delete()


def _entry(game: Game, steps: int, player: Player) -> InboxEntry:
    seats, mode = game.seats.all(), MODES[game.mode]
    mine = next(seat.number for seat in seats if seat.player == player)
    opponent = next((seat.player for seat in seats if seat.number != mine), None)
    if game.status == Status.WAITING:
        kind = Kind.INVITATION
    elif game.tie_offer not in (mine, None):
        kind = Kind.TIE_OFFER
    elif game.status == Status.PLAYING:
        kind = Kind.YOUR_TURN if mode.turn(steps) in (mine, None) else Kind.THEIR_TURN
    else:
        is_offered = game.rematch_offer not in (mine, None) and opponent and opponent.is_active
        kind = Kind.REMATCH if is_offered else Kind.RESULT
    never_began = kind is Kind.INVITATION or game.reason == Termination.CANCELLED
    title = _("A secret puzzle") if never_began and mode.starts_together else str(game)
    result = wording.result_label(news.result_for(game, mine)) if game.reason else ""
    return InboxEntry(game, kind, title, opponent, result)
