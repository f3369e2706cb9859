"""The ways to play, one file each."""

from games.engine.modes.base import Mode
from games.engine.modes.classic import Classic
from games.engine.modes.solo import Solo

__all__ = ["MODES", "Mode"]

MODES: dict[str, Mode] = {mode.key: mode for mode in (Classic(), Solo())}
