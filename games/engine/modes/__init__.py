"""The ways to play, one file each."""

from games.engine.modes.classic import Classic
from games.engine.modes.clued import Clued
from games.engine.modes.coop import Coop
from games.engine.modes.duel import Duel
from games.engine.modes.race import Race
from games.engine.modes.solo import Solo
from games.engine.position import Mode

MODES: dict[str, Mode] = {
    mode.key: mode for mode in (Classic(), Duel(), Race(), Coop(), Solo(), Clued())
}

QUICK_MATCH_MODES = {key: mode for key, mode in MODES.items() if mode.quick_match_clock}
ONE_PLAYER_MODES = {key: mode for key, mode in MODES.items() if not mode.is_for_two}
