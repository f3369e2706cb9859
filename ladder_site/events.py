"""A line in the log for what players and staff do. A player is a number here, never a name."""

import logging
from functools import partial

from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.db import transaction
from django.http import HttpRequest

from games.play.loaded_game import LoadedGame
from games.play.signals import game_finished
from games.players import signals
from games.players.models import Player
from games.web.clients import client_address

logger = logging.getLogger(__name__)


def start_logging() -> None:
    game_finished.connect(_game_finished)
    user_logged_in.connect(_signed_in)
    user_login_failed.connect(_sign_in_failed)
    signals.banned.connect(partial(_about_player, "is banned"), weak=False)
    signals.password_set.connect(partial(_about_player, "has a password from staff"), weak=False)
    signals.deleted.connect(partial(_about_player, "has been deleted"), weak=False)


def _game_finished(loaded: LoadedGame, **_: object) -> None:
    game, moves = loaded.game, len(loaded.position.moves)
    _once_stored("The %s game %s is over: %s, moves: %d", game.mode, game.pk, game.reason, moves)


def _signed_in(request: HttpRequest, user: Player, **_: object) -> None:
    logger.info("Player %d signed in from %s", user.pk, client_address(request))


def _sign_in_failed(request: HttpRequest | None, **_: object) -> None:
    # Without the username, since people type their password there by mistake.
    logger.warning("A sign-in failed from %s", request and client_address(request))


def _about_player(what: str, player: Player, **_: object) -> None:
    _once_stored("Player %d %s", player.pk, what)


def _once_stored(message: str, *values: object) -> None:
    transaction.on_commit(partial(logger.info, message, *values))
