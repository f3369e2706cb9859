"""Points and ranks."""

from collections.abc import Mapping

FULL_POINTS, HINT_COST = 10, 2
BONUSES = (3, 2, 1)
"""For the first to reach the target, in a clocked round."""


def points_for(over_par: int, hints: int) -> int:
    """For reaching the target."""
    return max(1, FULL_POINTS - max(0, over_par) - HINT_COST * hints)


def bonus_after(earlier_finishers: int) -> int:
    return BONUSES[earlier_finishers] if earlier_finishers < len(BONUSES) else 0


def ranks_of(totals: Mapping[int, int]) -> dict[int, int]:
    """Equal totals share a rank: 1, 1, 3."""
    first_place: dict[int, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        first_place.setdefault(total, place)
    return {key: first_place[total] for key, total in totals.items()}
