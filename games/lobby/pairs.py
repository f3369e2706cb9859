"""Who plays whom: nearest in rating first, and more widely the longer someone has waited."""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise

from games.lobby.models import Ticket

_GAP_AT_ONCE = 150
_GAP_A_SECOND = 100


def choose_pairs(tickets: Iterable[Ticket], now: datetime) -> list[tuple[Ticket, Ticket]]:
    """No player appears twice, however many tickets they hold."""
    by_age = sorted(tickets, key=lambda ticket: ticket.since)
    line = sorted(
        {(ticket.queue, ticket.player_id): ticket for ticket in reversed(by_age)}.values(),
        key=lambda ticket: (ticket.queue, ticket.rating, ticket.since),
    )
    pairs, taken = [], set[int]()
    for one, other in sorted(pairwise(line), key=lambda pair: pair[1].rating - pair[0].rating):
        waited = (now - min(one.since, other.since)).total_seconds()
        close = other.rating - one.rating <= _GAP_AT_ONCE + _GAP_A_SECOND * waited
        if (
            one.queue == other.queue
            and close
            and taken.isdisjoint((one.player_id, other.player_id))
        ):
            pairs.append((one, other))
            taken |= {one.player_id, other.player_id}
    return pairs
