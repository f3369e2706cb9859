"""What sets the three bots apart."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.analysis.lookahead import DEEPEST
from solver.words import Tier


class Strength(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Style(NamedTuple):
    vocabulary: Tier
    """The rarest words that it plays by choice."""
    foresight: int
    """How many moves it looks ahead against an opponent, its own included."""
    impulse: float
    """How often it plays a word for looking like the target, without thinking."""
    pace: float
    """Its usual seconds for a step, when it need not wait for a turn."""


STYLES = {
    Strength.EASY: Style(Tier.EVERYDAY, foresight=1, impulse=0.45, pace=15),
    Strength.MEDIUM: Style(Tier.EVERYDAY, foresight=2, impulse=0.12, pace=8),
    Strength.HARD: Style(Tier.RARE, foresight=DEEPEST, impulse=0, pace=4),
}
