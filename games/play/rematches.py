"""Rematches: a new puzzle on the same terms, with the seats swapped and the score carried over."""

from contextlib import suppress

from django.utils.translation import gettext as _

from games.engine.position import Mode
from games.engine.puzzles.picker import DEFAULT_LENGTH, LENGTHS
from games.engine.puzzles.solved import SolvedPuzzle, solve_puzzle
from games.engine.refusals import Refusal
from games.engine.values import opponent
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.set_up import picked_for
from games.play.signals import rematch_asked
from games.play.store import publish, store_new_game
from games.web.refusals import NotAllowed
from games.words.wordlist import site_words

_MOST_PICKS, _GAMES_REMEMBERED = 4, 5


def offer_rematch(loaded: LoadedGame, seat: int, *, ask_again: bool) -> None:
    """Offer one, or accept the other player's offer. Bots always accept."""
    game, other = loaded.game, loaded.seats.get(opponent(seat))
    if not loaded.position.outcome or other is None:
        raise NotAllowed(_("A rematch follows a finished game between two players."))
    if not (other.player.is_active or other.player.bot):
        raise NotAllowed(_("That player has left the site."))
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
    rematch_asked.send(Game, loaded=loaded, seat=seat)


def _open_rematch(loaded: LoadedGame) -> LoadedGame:
    game, mode = loaded.game, loaded.position.mode
    hints = mode.offered_hints if game.matched else game.hint_limit  # a rematch is never rated
    terms = {name: getattr(game, name) for name in ("clock", "public", "family", "matched")}
    seats = [
        Seat(number=opponent(number), player=seat.player, earlier_wins=loaded.score(number))
        for number, seat in loaded.seats.items()
    ]
    return store_new_game(Game.of(mode, _next_puzzle(game, mode), hints=hints, **terms), seats)


def _next_puzzle(game: Game, mode: Mode) -> SolvedPuzzle:
    """It favours the same seat, so the edge changes hands as the seats do."""
    length = len(game.start) if len(game.start) in LENGTHS else DEFAULT_LENGTH
    words, edge = (
        site_words(game.language, family=game.family).with_stretch(game.stretch),
        mode.edge(game.par),
    )
    with suppress(Refusal):
        recent = _recent_pairs(game)
        for _pick in range(_MOST_PICKS):  # a repeat is better than a puzzle of another kind
            puzzle = picked_for(mode, words, length, edge=edge)
            if {puzzle.start, puzzle.target} not in recent:
                break
        if mode.edge(puzzle.par) == edge:
            return puzzle
    # Too few words to pick from: climb the same ladder the other way.
    return solve_puzzle(game.target, game.start, words)


def _recent_pairs(game: Game) -> list[set[str]]:
    """Of this game, and of those whose rematch it is."""
    run = [game]
    while len(run) < _GAMES_REMEMBERED and (before := Game.objects.filter(rematch=run[-1]).first()):
        run.append(before)
    return [{each.start, each.target} for each in run]
