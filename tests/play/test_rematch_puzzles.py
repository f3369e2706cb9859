"""A run of rematches does not go over old ground."""

from games.engine.commands import Resign
from games.engine.puzzles.solved import solve_puzzle
from games.play import rematches
from games.play.models import Game
from games.play.services import Rematch
from solver import english
from tests.support.stored_games import command, open_game


def test_a_pair_of_the_last_few_games_is_picked_again_either_way_round(db, monkeypatch):
    pairs = ["warm cold", "head tail", "cold warm", "head tail", "lead gold"]
    picks = (solve_puzzle(*pair.split(), english()) for pair in pairs)
    monkeypatch.setattr(rematches, "picked_for", lambda *_, **__: next(picks))
    game, played = open_game("classic", "cold", "warm"), []

    for _ in range(2):
        command(game, 1, Resign())
        command(game, 1, Rematch())
        command(game, 2, Rematch())
        rematch = Game.objects.get(pk=game).rematch
        game = rematch.pk
        played.append(str(rematch))

    assert played == ["HEAD to TAIL", "LEAD to GOLD"]
