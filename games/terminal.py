"""Classic for two players at one terminal, on the engine that the site uses."""

import sys

from games.engine.commands import Play
from games.engine.modes.classic import Classic
from games.engine.position import Position
from games.engine.puzzles.solved import solve_puzzle
from games.engine.refusals import Refusal
from games.engine.rules import apply
from games.engine.values import Termination
from games.wording.refusals import WordedRefusal, message_of
from games.wording.text import quoted
from solver import Dictionary, english


def word_ladder(start: str, end: str, words: Dictionary | None = None) -> str | None:
    """Play a game, and return "Player 1", "Player 2" or "Tie"; None if the players leave it.

    Raises Refusal, with the reason, where the two words are not a valid puzzle.
    """
    words = english() if words is None else words
    try:
        puzzle = solve_puzzle(start, end, words)
    except Refusal as refusal:
        raise WordedRefusal(message_of(refusal), refusal.code) from None
    position = Position(Classic(), puzzle.start, puzzle.target, stretch=words.stretch)
    if sys.stdin.isatty():
        print(f"From {quoted(puzzle.start)} to {quoted(puzzle.target)}, one letter at a time.")
        print("Whoever plays the last word wins. Ctrl-C leaves the game.")
    try:
        while position.outcome is None:
            position = _take_turn(position, words)
    except (EOFError, KeyboardInterrupt):
        print("\nThe game was left unfinished.")
        return None

    if position.outcome.winner:
        print(f"Player {position.outcome.winner} wins!")
        return f"Player {position.outcome.winner}"
    if position.outcome.reason is Termination.NO_MOVES:
        print("No move is left.")
    else:
        print(f"{quoted(position.target)} can no longer be reached.")
    print("It's a tie!")
    return "Tie"


def _take_turn(position: Position, words: Dictionary) -> Position:
    seat = position.turn
    assert seat is not None
    while True:
        word = _ask(f"Player {seat}'s turn. Enter a word: ")
        try:
            moved = apply(position, seat, Play(word, after=position.ladder()[-1]), words)
        except Refusal as refusal:
            print(f"Invalid move. Please try again. ({message_of(refusal)})")
        else:
            print(" -> ".join(map(words.alphabet.capitals, moved.ladder())))
            return moved


def _ask(prompt: str) -> str:
    word = input(prompt).removeprefix("\ufeff").strip()  # PowerShell begins a pipe with this mark
    if not sys.stdin.isatty():
        print(word)  # as a terminal would have shown it
    return word
