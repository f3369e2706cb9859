"""What the pages that show a game need, whichever feature they belong to."""

from functools import lru_cache
from typing import Any

from games.engine.picker import LENGTHS
from games.engine.route_map import RouteMap, draw_map
from games.play.states import state_for
from games.play.table import Table
from games.players.models import Player
from games.puzzles.wordlist import site_words
from solver import Dictionary
from solver.shortest import ShortestLadders


def board_context(table: Table, viewer: int | None, player: Player | None) -> dict[str, Any]:
    return {
        "player": player,
        "state": state_for(table, viewer),
        "mode": table.position.mode,
        "needs_both_present": table.needs_both_present,
        "lengths": LENGTHS,
        "plain_alphabet": _is_a_to_z(site_words(), len(table.game.start)),
    }


def route_map_of(table: Table) -> RouteMap:
    """The ladder played beside the shortest ones."""
    game, route = table.game, table.position.ladder()
    words = site_words().including([*game.solution, *route])
    shortest = ShortestLadders.between(game.start, game.target, words)
    if shortest is None or len(shortest.layers) != len(game.solution):
        # The word list has changed since, so the stored ladder is the one that matches par.
        onward = {word: game.solution[n : n + 1] for n, word in enumerate(game.solution, 1)}
        shortest = ShortestLadders(words, [[word] for word in game.solution], onward)
    return draw_map(shortest, route)


@lru_cache(maxsize=16)
def _is_a_to_z(words: Dictionary, length: int) -> bool:
    return all(map(str.isascii, words.graph(length).words))
