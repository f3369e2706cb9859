"""Rematches: a new puzzle on the same terms, with the seats swapped and the score carried over."""

from random import SystemRandom

from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS, pick_puzzle
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Code, Refusal
from games.engine.values import opponent
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.store import publish, store_new_game
from games.words.wordlist import site_words


def offer_rematch(loaded: LoadedGame, seat: int, *, ask_again: bool) -> None:
    """Offer one, or accept the other player's offer. Bots always accept."""
    game, other = loaded.game, loaded.seats.get(opponent(seat))
    if not loaded.position.outcome or other is None:
        raise Refusal(Code.NOT_ALLOWED, "A rematch follows a finished game between two players.")
    if not (other.player.is_active or other.player.bot):
        raise Refusal(Code.NOT_ALLOWED, "That player has left the site.")
    if game.rematch_id or game.rematch_offer == seat:
        return
    # A clock or a race does not start for someone who offered and then left.
    ready = not loaded.needs_both_present or (
        other.presence == Seat.Presence.HERE and not ask_again
    )
    if other.player.bot or (game.rematch_offer and ready):
        publish(loaded, rematch_id=_open_rematch(loaded).game.pk, rematch_offer=None)
    else:
        publish(loaded, rematch_offer=seat)


def _open_rematch(loaded: LoadedGame) -> LoadedGame:
    game = loaded.game
    hints = None if game.matched else game.hint_limit  # a rematch is never rated
    terms = {"clock": game.clock, "public": game.public, "family": game.family}
    seats = [
        Seat(number=opponent(number), player=seat.player, earlier_wins=loaded.score(number))
        for number, seat in loaded.seats.items()
    ]
    return store_new_game(
        Game.of(loaded.position.mode, _next_puzzle(game), hints=hints, **terms), seats
    )


def _next_puzzle(game: Game) -> SolvedPuzzle:
    length = len(game.start) if len(game.start) in LENGTHS else DEFAULT_LENGTH
    words = site_words(family=game.family)
    try:
        return pick_puzzle(words, length, SystemRandom())
    except Refusal:  # too few words to pick from: climb the same ladder the other way
        return solve_puzzle(game.target, game.start, words)
