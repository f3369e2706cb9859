"""The game of a pack's puzzle."""

from django.utils.translation import gettext as _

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
from games.puzzles.packs import ListedPack, PackEntry, Place
from games.web.refusals import NotFound


def place_in(pack: ListedPack, number: int) -> Place:
    if not 1 <= number <= len(pack.entries):
        raise NotFound(_("This pack has no puzzle %(number)s.") % {"number": number})
    return Place(pack, number)


def unsaved_game(place: Place, mode: Mode, player: Player | None) -> Game:
    """Raises Refusal."""
    game = game_of(place.entry, mode, pack=place.pack.slug)
    if MODES[game.mode].has_set_ladder:
        spoilers.check_may_see_ladder(player, game.solution, game.language)
    return game


def game_of(entry: PackEntry, mode: Mode, **fields: object) -> Game:
    """Unsaved. A set ladder is Clued in any case. Raises Refusal."""
    if not entry.words:
        puzzle = chosen_for(mode, entry.dictionary, *entry.pair)
        return Game.of(mode, puzzle, hints=None, family=True, **fields)
    words, steps = list(entry.words), len(entry.words) - 1
    puzzle = SolvedPuzzle(*entry.pair, steps, steps, True, words, 1, entry.stretch, entry.language)
    clues = entry.clues_for(words)
    return Game.of(MODES[Clued.key], puzzle, hints=None, family=True, clues=clues, **fields)


def open_or_new(game: Game, player: Player, *, afresh: bool = False) -> LoadedGame:
    spoilers.check_may_set_puzzle(player, game.start, game.target)
    with locked_player(player):  # so that two requests make one game
        begun = unfinished_like(game, player)
        if begun and not (afresh and begun.clues != game.clues):
            return LoadedGame.read(begun.pk)
        return services.create_game(game, [Seat(number=1, player=player)])
