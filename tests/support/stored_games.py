"""Games played straight through the write path, with no server."""

import json
from itertools import count

from games.engine.commands import AskHint, Play
from games.engine.modes import MODES
from games.engine.puzzles.solved import solve_puzzle
from games.engine.rules import advice_for
from games.play import leases, presence, services
from games.play.hints import Advised, question_of
from games.play.loaded_game import LoadedGame
from games.play.models import Game, Seat
from games.play.states import state_for
from games.players.models import Player
from games.words.wordlist import site_words
from solver import english

_numbers = count()


def guest(name="Ada"):
    return Player.objects.create(username=f"guest-{next(_numbers)}", name=name, is_guest=True)


def open_game(mode, start="cold", target="warm", players=None, **terms):
    game = Game.of(MODES[mode], solve_puzzle(start, target, english()), **terms)
    players = players or {1: guest("Ada"), 2: guest("Bo")}
    return services.create_game(
        game, [Seat(number=n, player=p) for n, p in players.items()]
    ).game.pk


def command(game, seat, what):
    return services.run_command(game, seat, f"c{next(_numbers)}", what, advised(game, seat, what))


def advised(game, seat, what):
    """What a worker would have found."""
    if not isinstance(what, AskHint):
        return None
    question = question_of(LoadedGame.read(game).position, seat)
    return Advised(question, advice_for(question, seat, site_words("en")))


def play(game, *words, seat=None):
    for word in words:
        position = LoadedGame.read(game).position
        mover = seat or position.turn
        command(game, mover, Play(word, position.ladder(mover)[-1]))


def state(game, viewer=1):
    return state_for(LoadedGame.read(game), viewer)


def mark_absences():
    leases.forget_stopped_processes()
    for place in presence.absentees():
        presence.show(*place)


def post(client, path, **fields):
    return client.post(path, fields, content_type="application/json")


def downloaded(client):
    return json.loads(client.get("/account/data").getvalue())
