"""A worker process picks the next puzzle. This must not need Django."""

from random import SystemRandom

from games.engine.puzzles.rating import RatedPuzzle, pick_rated
from games.play.secrets import spells_out
from solver import Dictionary

Pairs = tuple[tuple[str, str], ...]


def pick_next(
    player_id: int, rating: int, played: Pairs, secret: Pairs, words: Dictionary
) -> RatedPuzzle | None:
    """`player_id` only keeps players from sharing a remembered answer."""

    def keeps_secrets(ladder: list[str]) -> bool:
        """Hints would be refused along one that does not."""
        return not any(spells_out(ladder, pair) for pair in secret)

    return pick_rated(rating, set(map(frozenset, played)), keeps_secrets, SystemRandom(), words)
