"""What the pages that show a game need, whichever feature they belong to."""

from functools import lru_cache
from typing import Any

from games.engine.picker import LENGTHS
from games.engine.route_map import draw_map
from games.play.states import state_for
from games.play.table import Table
from games.players.models import Player
from games.puzzles.wordlist import site_words
from solver import Dictionary, shortest_ladder
from solver.shortest import ShortestLadders
from solver.words import Tier


def board_context(table: Table, viewer: int | None, player: Player | None) -> dict[str, Any]:
    length = len(table.game.start)
    return {
        "player": player,
        "state": state_for(table, viewer),
        "mode": table.position.mode,
        "needs_both_present": table.needs_both_present,
        "matched": table.game.matched,
        "length": length,
        "can_pick_length": length in LENGTHS,
        "bot": table.bot_seat.player.bot if table.bot_seat else "",
        "clock_terms": _clock_terms(table),
        "plain_alphabet": _is_a_to_z(site_words(), length),
    }


def route_context(table: Table) -> dict[str, Any]:
    """The ladder played beside the shortest ones, and an everyday one where that is longer."""
    game, route = table.game, table.position.ladder()
    words = site_words().including([*game.solution, *route])
    shortest = ShortestLadders.between(game.start, game.target, words)
    if shortest is None or len(shortest.layers) != len(game.solution):
        # The word list has changed since, so the stored ladder is the one that matches par.
        onward = {word: game.solution[n : n + 1] for n, word in enumerate(game.solution, 1)}
        shortest = ShortestLadders(words, [[word] for word in game.solution], onward)
    context: dict[str, Any] = {"map": draw_map(shortest, route)}
    if game.everyday_par != game.par:
        context["everyday"] = shortest_ladder(game.start, game.target, words, up_to=Tier.EVERYDAY)
    return context


def _clock_terms(table: Table) -> str:
    if not (clock := table.game.clock):
        return ""
    time = f"{clock} s" if clock % 60 else f"{clock // 60} min"
    return f"{time} a move" if table.position.mode.clock_per_move else f"{time} in all"


@lru_cache(maxsize=16)
def _is_a_to_z(words: Dictionary, length: int) -> bool:
    return all(map(str.isascii, words.graph(length).words))
