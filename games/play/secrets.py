"""A puzzle that someone has yet to finish, and what would give it away. No Django."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from games.engine.analysis.review import LadderReview
from solver.words import change_between, needs_stretch


class Secret(NamedTuple):
    pair: tuple[str, str]
    why: str
    """What to tell someone who asks for a ladder that would give it away."""
    game_id: str = ""
    """Its own game, where that may be watched."""


def spells_out(words: Collection[str], pair: tuple[str, str]) -> bool:
    """Whether joined words lead from one end of the pair to the other, give or take a step."""
    starts, ends = ({word for word in words if _is_near(word, end, pair)} for end in pair)
    return bool(starts and ends) and len(starts | ends) > 1


def _is_near(word: str, end: str, pair: tuple[str, str]) -> bool:
    is_comparable = needs_stretch(*pair) or not needs_stretch(word, end)
    return word == end or (is_comparable and change_between(word, end) is not None)


def given_away(words: Collection[str], secrets: Iterable[Secret]) -> Secret | None:
    return next((secret for secret in secrets if spells_out(words, secret.pair)), None)


def better_ladders(reviews: Iterable[LadderReview]) -> Iterator[list[str]]:
    """Each better move that these suggest, after the words that were played before it."""
    for review in reviews:
        if (chance := review.last_chance) and chance.word and review.turning_point is None:
            yield [*(step.word for step in review.steps), chance.word]
        for index, step in enumerate(review.steps):
            if step.better:
                yield [*(before.word for before in review.steps[:index]), step.better]
