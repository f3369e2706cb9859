"""Ratings as the points of an SVG line, in a box of 100 by 100."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_MOST_POINTS = 200


class Chart(NamedTuple):
    points: list[str]
    low: int
    high: int


def line_chart(ratings: Sequence[int], at: Sequence[float] = (), rounded_to: int = 50) -> Chart:
    """The ratings are evenly spaced, unless `at` has a time for each."""
    at = at or range(len(ratings))
    low = (min(ratings) - 1) // rounded_to * rounded_to
    high = (max(ratings) // rounded_to + 1) * rounded_to
    span, all_points = at[-1] - at[0], list(zip(at, ratings, strict=True))
    points = [
        f"{(when - at[0]) / span * 100 if span else 100:.1f},"
        f"{(high - rating) / (high - low) * 100:.1f}"
        for when, rating in (*all_points[: -1 : ceil(len(at) / _MOST_POINTS)], all_points[-1])
    ]
    return Chart(points, low, high)
