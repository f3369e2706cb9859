"""A result as a few lines of text that give no word away."""

from itertools import pairwise

from django.conf import settings

from games.daily.models import Attempt
from games.engine.position import Position
from games.wording.text import plural
from solver import Dictionary, shortest_ladder

_MOST_SQUARES = 24
_MOST_UNDO_SIGNS = 5


def share_text(
    number: int, attempt: Attempt, position: Position, words: Dictionary, link: str
) -> str:
    steps, hints, undos = len(position.moves), attempt.hints, len(position.undos)
    par = attempt.game.par
    score = plural(f"1 step, par {par}", f"{steps} steps, par {par}", steps)
    facts = [
        f"Gave up, par {par}" if attempt.over_par is None else score,
        plural("1 hint", f"{hints} hints", hints) if hints else "no hints",
        plural("1 undo", f"{undos} undos", undos) if undos else "no undos",
    ]
    signs = _squares(position, words) + "↩️" * min(undos, _MOST_UNDO_SIGNS)
    heading = [f"{settings.LADDER_SITE_NAME} #{number}", attempt.puzzle.title]
    lines = [
        ": ".join(filter(None, heading)),
        " · ".join(facts),
        signs + "⭐" * attempt.is_flawless,
    ]
    return "\n".join(filter(None, [*lines, link]))


def _squares(position: Position, words: Dictionary) -> str:
    """One for each step: a bulb if it had a hint, and otherwise green if it got closer."""
    words = position.accepted(words)
    ladder = position.ladder()[: _MOST_SQUARES + 2]
    left = {word: len(shortest_ladder(word, position.target, words) or ()) for word in ladder}
    hinted = {hint.top for hint in position.hints}
    squares = "".join(
        "💡" if before in hinted else "🟩" if 0 < left[word] < left[before] else "⬜"
        for before, word in pairwise(ladder)
    )
    return squares[:_MOST_SQUARES] + "…" if len(squares) > _MOST_SQUARES else squares
