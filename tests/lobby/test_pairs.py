import datetime as dt

from hypothesis import given
from hypothesis import strategies as st

from games.lobby.models import Ticket
from games.lobby.pairs import choose_pairs

NOW = dt.datetime(2027, 3, 10, tzinfo=dt.UTC)


def ticket(player, rating, waited=0, mode="duel"):
    return Ticket(player_id=player, rating=rating, mode=mode, since=NOW - dt.timedelta(0, waited))


def paired(*tickets):
    return [{one.player_id, other.player_id} for one, other in choose_pairs(tickets, NOW)]


def test_the_nearest_in_rating_are_paired_first():
    assert paired(ticket(1, 1400, waited=9), ticket(2, 1500), ticket(3, 1520)) == [{2, 3}]


def test_waiting_widens_the_search():
    assert paired(ticket(1, 1200, waited=4), ticket(2, 1800)) == []
    assert paired(ticket(1, 1200, waited=5), ticket(2, 1800)) == [{1, 2}]


@given(st.lists(st.tuples(st.integers(1, 6), st.sampled_from(["duel", "race"]), st.integers(0, 9))))
def test_nobody_is_paired_twice_or_with_themselves_or_across_modes(seeks):
    tickets = [ticket(player, 1500 + player, waited, mode) for player, mode, waited in seeks]
    pairs = choose_pairs(tickets, NOW)
    players = [one.player_id for pair in pairs for one in pair]
    assert len(players) == len(set(players))
    assert all(one.mode == other.mode for one, other in pairs)
    possible = any(
        a.mode == b.mode and a.player_id != b.player_id for a in tickets for b in tickets
    )
    assert bool(pairs) == possible
