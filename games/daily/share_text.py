"""A result as a few lines of text that give no word away."""

from itertools import pairwise

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.models import Attempt
from games.engine.position import Position
from solver import Dictionary, shortest_ladder

_MOST_SQUARES = 24
_MOST_UNDO_SIGNS = 5


def share_text(
    number: int, attempt: Attempt, position: Position, words: Dictionary, link: str
) -> str:
    undos = len(position.undos)
    facts = [_score(attempt, len(position.moves)), _hints(attempt.hints), _undos(undos)]
    signs = _squares(position, words) + "↩️" * min(undos, _MOST_UNDO_SIGNS)
    lines = [
        _heading(number, attempt.puzzle.title),
        " · ".join(facts),
        signs + "⭐" * attempt.is_flawless,
    ]
    return "\n".join(filter(None, [*lines, link]))


def _heading(number: int, title: str) -> str:
    # Translators: the first line of a shared result. The number is that of the daily puzzle.
    heading = _("%(site)s #%(number)s: %(title)s") if title else _("%(site)s #%(number)s")
    return heading % {"site": settings.LADDER_SITE_NAME, "number": number, "title": title}


def _score(attempt: Attempt, steps: int) -> str:
    if attempt.over_par is None:
        # Translators: in a result that a player shares.
        score = _("Gave up, par %(par)s")
    else:
        score = ngettext("%(count)s step, par %(par)s", "%(count)s steps, par %(par)s", steps)
    return score % {"count": steps, "par": attempt.game.par}


def _hints(count: int) -> str:
    if not count:
        return _("no hints")
    return ngettext("%(count)s hint", "%(count)s hints", count) % {"count": count}


def _undos(count: int) -> str:
    if not count:
        return _("no undos")
    return ngettext("%(count)s undo", "%(count)s undos", count) % {"count": count}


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
