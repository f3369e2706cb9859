"""A player's practice rating: how a game moves it, and its level."""

from typing import NamedTuple

from games.engine.puzzles.rating import ODDS_SCALE

LEVELS = range(1, 21)
POINTS_A_LEVEL = 100

_BELOW_FIRST_LEVEL = 500
_LOWEST, _HIGHEST = 600, 2900  # so that a bad start leaves no debt to work off unseen
# A player is given puzzles of their own rating, and should mostly win. So a puzzle plays as
# someone this much weaker.
_HEAD_START = 290
_PUZZLE_UNCERTAINTY = 60
_DRIFT = 20  # how much a player may have changed since their last game
_MOST_FOR_A_MISS = 0.3


class Estimate(NamedTuple):
    """The mean and the deviation of a player's rating."""

    mu: float = 1000
    sigma: float = 450

    @property
    def rating(self) -> int:
        return round(self.mu)

    def after(self, puzzle_rating: int, score: float) -> "Estimate":
        """`score` runs from 0 for a loss to 1 for a win. OpenSkill knows only those two."""
        from openskill.models import PlackettLuce  # slow to import

        model = PlackettLuce(beta=ODDS_SCALE / 2**0.5, tau=_DRIFT)
        sides = (self, (puzzle_rating - _HEAD_START, _PUZZLE_UNCERTAINTY))
        won, lost = (
            model.rate([[model.rating(*side)] for side in sides], ranks=ranks)[0][0]
            for ranks in ([0.0, 1.0], [1.0, 0.0])
        )
        mu = score * won.mu + (1 - score) * lost.mu
        return Estimate(min(max(mu, _LOWEST), _HIGHEST), won.sigma)


def score_of(over_par: int | None, hints: int) -> float:
    """`over_par` is None for a game that was given up."""
    if over_par is None:
        return 0
    slips = over_par + hints
    return _MOST_FOR_A_MISS / slips if slips else 1


def level_of(rating: int) -> int:
    return min(max((rating - _BELOW_FIRST_LEVEL) // POINTS_A_LEVEL, LEVELS[0]), LEVELS[-1])


def points_into_level(rating: int) -> int:
    floor = _BELOW_FIRST_LEVEL + level_of(rating) * POINTS_A_LEVEL
    return min(max(rating - floor, 0), POINTS_A_LEVEL)
