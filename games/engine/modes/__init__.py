"""The ways to play, one file each."""

from games.engine.modes.base import Mode
from games.engine.modes.classic import Classic
from games.engine.modes.coop import Coop
from games.engine.modes.duel import Duel
from games.engine.modes.race import Race
from games.engine.modes.solo import Solo

__all__ = ["MODES", "Mode"]

MODES: dict[str, Mode] = {mode.key: mode for mode in (Classic(), Duel(), Race(), Coop(), Solo())}
