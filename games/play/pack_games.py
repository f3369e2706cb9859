"""The game of a pack's puzzle."""

from games.engine.modes import MODES
from games.engine.modes.clued import Clued
from games.engine.position import Mode
from games.engine.puzzles.solved import SolvedPuzzle
from games.play import services, spoilers
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.selectors import unfinished_like
from games.play.set_up import chosen_for
from games.players.locks import locked_player
from games.players.models import Player
from games.puzzles.packs import ListedPack, Place
from games.web.refusals import NotFound


def place_in(pack: ListedPack, number: int) -> Place:
    if not 1 <= number <= len(pack.entries):
        raise NotFound(f"This pack has no puzzle {number}.")
    return Place(pack, number)


def unsaved_game(place: Place, mode: Mode, player: Player | None) -> Game:
    """A set ladder is Clued in any case. Raises Refusal."""
    entry, clues = place.entry, None
    if entry.words:
        mode, words, steps = MODES[Clued.key], list(entry.words), len(entry.words) - 1
        puzzle = SolvedPuzzle(*entry.pair, steps, steps, True, words, 1, entry.stretch)
        clues = entry.clues_for(words)
    else:
        puzzle = chosen_for(mode, entry.dictionary, *entry.pair)
    if mode.has_set_ladder:
        spoilers.check_may_see_ladder(player, puzzle.solution)
    return Game.of(mode, puzzle, family=True, clues=clues, pack=place.pack.slug)


def open_or_new(game: Game, player: Player, *, afresh: bool = False) -> LoadedGame:
    spoilers.check_may_set_puzzle(player, game.start, game.target)
    with locked_player(player):  # so that two requests make one game
        begun = unfinished_like(game, player)
        if begun and not (afresh and begun.clues != game.clues):
            return LoadedGame.read(begun.pk)
        return services.create_game(game, [Seat(number=1, player=player)])
