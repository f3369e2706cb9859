"""What a player who is away is told."""

from django.urls import reverse

from games.engine.modes import MODES
from games.engine.phrases import steps
from games.engine.values import Termination, opponent
from games.notifications.outbox import Text
from games.play.loaded_game import LoadedGame
from games.play.models import Game
from games.puzzles.models import Puzzle
from games.rooms.models import RoundResult
from solver.words import capitals


def result(game: Game, seat: int) -> str:
    """In a word or two."""
    if game.reason == Termination.CANCELLED:
        return "Nobody joined"
    if game.reason == Termination.ABANDONED:
        return "No result"
    if MODES[game.mode].scored_against_par:
        return "Solved" if game.reason == Termination.REACHED_TARGET else "Given up"
    return "A tie" if game.winner is None else "You won" if game.winner == seat else "You lost"


def joined(loaded: LoadedGame, seat: int) -> Text:
    turn = "Your turn." if loaded.position.turn in (seat, None) else "They move first."
    return _about(loaded.game, f"{_other(loaded, seat)} has joined your game", turn)


def moved(loaded: LoadedGame, seat: int) -> Text:
    position, other = loaded.position, _other(loaded, seat)
    if position.turn is None:  # each has a ladder of their own, whose words are secret
        taken = len(position.ladder(opponent(seat))) - 1
        return _about(loaded.game, f"{other} has taken {steps(taken)}")
    if position.undone:
        move = f"{other} took back {capitals(position.undone.word)}."
    else:
        move = f"{other} played {capitals(position.moves[-1].word)}."
    return _about(loaded.game, "Your turn" if position.turn == seat else "Their turn again", move)


def ended(loaded: LoadedGame, seat: int) -> Text:
    return _about(
        loaded.game, result(loaded.game, seat), f"Your game with {_other(loaded, seat)} is over."
    )


def rematch(loaded: LoadedGame, seat: int) -> Text:
    game, other = loaded.game, _other(loaded, seat)
    if game.rematch_id:
        path = reverse("game", args=[game.rematch_id])
        return Text(f"{other} has accepted your rematch", "It has begun.", path)
    return _about(game, f"{other} offers a rematch", f"{result(game, seat)} last time.")


def challenge_finished(name: str, loaded: LoadedGame, to_beat: RoundResult) -> Text:
    game, taken = loaded.game, steps(len(loaded.position.moves))
    theirs = f"did it in {taken}" if game.reason == Termination.REACHED_TARGET else "gave up"
    yours = f"You took {steps(to_beat.steps)}." if to_beat.reached else "You gave up."
    path = reverse("room", args=[game.room])
    return Text(f"{name} {theirs}", f"Your challenge, {game}. {yours}", path)


def reminder(puzzle: Puzzle) -> Text:
    title = f"Today's puzzle: {puzzle.title}" if puzzle.title else "Today's puzzle"
    return Text(title, f"{puzzle}, in {steps(puzzle.par)}.", reverse("daily"))


def _about(game: Game, title: str, news: str = "") -> Text:
    return Text(title, f"{news} {MODES[game.mode].name}, {game}.".lstrip(), game.get_absolute_url())


def _other(loaded: LoadedGame, seat: int) -> str:
    return str(loaded.seats[opponent(seat)].player)
