"""Bots: pure choices with bounded work. docs/bots.md describes how they play."""

from games.engine.bots.choices import choose, pause
from games.engine.bots.strengths import Strength

__all__ = ["Strength", "choose", "pause"]
