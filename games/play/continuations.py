"""Finishing a Race's ladder afterwards. It is a Solo game of its own, so the result stands."""

from dataclasses import asdict, replace

from django.utils.translation import gettext as _

from games.engine.modes import MODES
from games.engine.modes.solo import Solo
from games.engine.values import Status
from games.play.loaded_game import LoadedGame, position_of
from games.play.models import Game, Move, Seat
from games.play.spoilers import check_may_set_puzzle
from games.play.store import seat_players
from games.players.locks import locked_player
from games.players.models import Player
from games.web.refusals import Forbidden, NotAllowed


def ensure_continuation(game_id: str, player: Player) -> LoadedGame:
    with locked_player(player):  # so that two requests make one game
        race = LoadedGame.read(game_id)
        if (seat := race.viewer(player)) is None:
            raise Forbidden(_("You did not play in this game."))
        if not _left_short(race, seat):
            message = _("Only a Race that ended before you reached the target can be finished.")
            raise NotAllowed(message)
        if begun := race.game.continuations.filter(seats__player=player).first():
            return LoadedGame.read(begun.pk)
        check_may_set_puzzle(player, race.game.start, race.game.target)
        return _open_continuation(race, seat, player)


def has_played_out(race: LoadedGame, seat: int | None) -> bool:
    """Whether this seat's player has gone on with their ladder, to its end."""
    if seat is None or not _left_short(race, seat):
        return False
    ended = race.game.continuations.filter(status=Status.OVER)
    return ended.filter(seats__player=race.seats[seat].player).exists()


def _left_short(race: LoadedGame, seat: int) -> bool:
    position = race.position
    if not (position.mode.has_own_ladders and position.outcome) or race.free_seats:
        return False
    return position.ladder(seat)[-1] != position.target


def _open_continuation(race: LoadedGame, seat: int, player: Player) -> LoadedGame:
    """Hints and undos come along with the moves, or the result could pass for flawless."""
    position = race.position
    own = position.mode.moves_of(position, seat)
    game = Game.of(MODES[Solo.key], race.game, family=race.game.family, race=race.game)
    game.hints = [asdict(replace(hint, seat=1)) for hint in position.hints if hint.seat == seat]
    game.undos = [1] * position.undos.count(seat) or None
    game.version = len(own)
    game.save(force_insert=True)
    Move.objects.bulk_create(
        Move(game=game, version=number, seat=1, word=move.word, played_at=race.played_at[move])
        for number, move in enumerate(own, 1)
    )
    moves = tuple(replace(move, seat=1) for move in own)
    loaded = LoadedGame(game, {}, position_of(game, moves))
    return seat_players(loaded, [Seat(number=1, player=player)])
