"""Classic games on a running site, and puzzles whose endings are known."""

from contextlib import contextmanager

from solver import english

NO_MOVES = ("chair", "choir", "chard")
CUT_OFF = ("each", "etch", "bash")
"""A start, a first move that ties the game, and a target."""


def puzzle(start="cat", target="dog", **fields):
    return {"mode": "classic", "start": start, "target": target, **fields}


def begin_game(site, **fields):
    """A game that Ada has made and Bo has joined."""
    ada, bo = site.visitor(), site.visitor()
    game = ada.make_game(**puzzle(name="Ada", **fields))
    bo.join(game, name="Bo")
    return game, ada, bo


@contextmanager
def connected(game, *visitors):
    """A socket for each visitor, which has had its first state."""
    sockets = [visitor.socket(game) for visitor in visitors]
    try:
        for socket in sockets:
            socket.until()
        yield sockets
    finally:
        for socket in sockets:
            socket.connection.close()


def wander(start, target, steps):
    """A ladder that stays well clear of dead ends and never plays the target."""
    words, ladder = english(), [start]
    for _ in range(steps):
        moves = set(words.neighbours(ladder[-1])) - {target, *ladder}
        ladder.append(max(sorted(moves), key=lambda word: len(words.neighbours(word))))
    return ladder
