"""A result as a few lines of text that give no word away."""

from itertools import pairwise

from django.conf import settings
from django.template.defaultfilters import pluralize

from games.daily.models import Attempt
from games.engine.position import Position
from solver import Dictionary
from solver.routes import distances_to

_MOST_SQUARES = 24


def share_text(
    number: int, attempt: Attempt, position: Position, words: Dictionary, link: str
) -> str:
    steps, par, hints = len(position.moves), attempt.game.par, attempt.hints
    score = "Gave up" if attempt.over_par is None else f"{steps} step{pluralize(steps)}"
    facts = [f"{score}, par {par}", f"{hints} hint{pluralize(hints)}" if hints else "no hints"]

    left = distances_to(position.target, position.accepted(words))
    squares = "".join(
        "🟩" if left.get(word, 0) < left.get(before, 0) else "⬜"
        for before, word in pairwise(position.ladder())
    )
    if len(squares) > _MOST_SQUARES:
        squares = squares[:_MOST_SQUARES] + "…"
    title = f"{settings.LADDER_SITE_NAME} #{number}"
    lines = [title, " · ".join(facts), squares + "⭐" * attempt.at_par, link]
    return "\n".join(filter(None, lines))
