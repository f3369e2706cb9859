"""Setting up games in a line, and an oracle that shares no code with the solver."""

from math import inf

import pytest

from games.engine import rules
from games.engine.commands import Play
from games.engine.modes import MODES
from games.engine.position import Position
from games.engine.refusals import Refusal
from solver import Dictionary
from solver.words import Tier

# Those in which any legal move may be played. Clued has tests of its own.
FREE_MODES = [key for key, mode in MODES.items() if not mode.has_set_ladder]


def tiered(everyday, rare="", rude=""):
    lists = zip(Tier, (everyday, rare, rude), strict=True)
    return Dictionary.tiered({word: tier for tier, text in lists for word in text.split()})


def begin(mode, start, target, **fields):
    return Position(MODES[mode], start, target, **{"hint_limit": MODES[mode].hint_limit} | fields)


def play(position, moves, words, seat=None):
    """Play each word, for `seat` or for whoever is to move."""
    for word in moves.split():
        mover = seat or position.turn
        position = rules.apply(position, mover, Play(word, position.ladder(mover)[-1]), words)
    return position


def refusal(position, seat, command, words, **options):
    with pytest.raises(Refusal) as raised:
        rules.apply(position, seat, command, words, **options)
    return raised.value


def adjacent(word, other):
    short, long = sorted((word, other), key=len)
    if len(short) < len(long):
        return any(long[:n] + long[n + 1 :] == short for n in range(len(long)))
    return sum(a != b for a, b in zip(word, other, strict=True)) == 1


def options(ladder, words):
    return [word for word in sorted(words) if word not in ladder and adjacent(word, ladder[-1])]


def count_steps(ladder, target, words, up_to=Tier.RUDE):
    """Steps from the top word to the target, by comparing every word with every other."""
    unseen = {word for word in words if words.tier(word) <= up_to or word == target} - {*ladder}
    layer, steps = {ladder[-1]}, 0
    while layer and target not in layer:
        layer = {word for word in unseen if any(adjacent(word, near) for near in layer)}
        unseen -= layer
        steps += 1
    return steps if layer else inf
