"""What the pages that show a game need, whichever feature they belong to."""

from functools import lru_cache
from typing import Any

from games.engine.puzzles.picker import LENGTHS
from games.play.loaded_game import LoadedGame
from games.play.route_map import draw_map
from games.play.states import state_for
from games.players.models import Player
from games.words.wordlist import site_words
from solver import Dictionary, shortest_ladder
from solver.shortest import ShortestLadders
from solver.words import Tier


def board_context(loaded: LoadedGame, viewer: int | None, player: Player | None) -> dict[str, Any]:
    length = len(loaded.game.start)
    return {
        "player": player,
        "game": loaded.game,
        "state": state_for(loaded, viewer),
        "mode": loaded.position.mode,
        "needs_both_present": loaded.needs_both_present,
        "matched": loaded.game.matched,
        "length": length,
        "can_pick_length": length in LENGTHS,
        "bot": loaded.bot_seat.player.bot if loaded.bot_seat else "",
        "clock_terms": _clock_terms(loaded),
        "plain_alphabet": _is_a_to_z(site_words(), length),
    }


def route_context(loaded: LoadedGame) -> dict[str, Any]:
    """The ladder played beside the shortest ones, and an everyday one where that is longer."""
    game, route = loaded.game, loaded.position.ladder()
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


def _clock_terms(loaded: LoadedGame) -> str:
    if not (clock := loaded.game.clock):
        return ""
    time = f"{clock} s" if clock % 60 else f"{clock // 60} min"
    return f"{time} a move" if loaded.position.mode.clock_per_move else f"{time} in all"


@lru_cache(maxsize=16)
def _is_a_to_z(words: Dictionary, length: int) -> bool:
    return all(map(str.isascii, words.graph(length).words))
