"""Storing many begun games at once. It runs in a site's shell, before the site serves."""

import json
from datetime import timedelta
from functools import cache
from pathlib import Path

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import get_random_string

from games.engine.modes import MODES
from games.engine.puzzles.solved import solve_puzzle
from games.engine.values import Status
from games.play.models import Game, Move, Seat
from games.players.identity import GUEST_KEY
from games.players.models import Player
from games.rooms.models import Member, Room, Round, RoundResult
from solver import english


def stock(path: str) -> None:
    """Read scripts from `path`, and write back each game's id and its two guests' sessions."""
    solve = cache(lambda start, target: solve_puzzle(start, target, english()))
    games = Game.objects.bulk_create(
        Game.of(MODES[mode], solve(ladder[0], target), status=Status.PLAYING, version=1)
        for mode, target, ladder in json.loads(Path(path).read_text())
    )
    guests = Player.objects.bulk_create(
        Player(username=f"guest-{number}", name=f"Guest {number}", is_guest=True)
        for number in range(2 * len(games))
    )
    Seat.objects.bulk_create(
        Seat(game=games[number // 2], number=1 + number % 2, player=guest)
        for number, guest in enumerate(guests)
    )
    keys = [session.pk for session in Session.objects.bulk_create(map(_session, guests))]
    stored = zip((game.pk for game in games), keys[::2], keys[1::2], strict=True)
    Path(path).write_text(json.dumps(list(stored)))


def _session(guest: Player) -> Session:
    data = SessionStore().encode({GUEST_KEY: guest.pk})
    return Session(get_random_string(32), data, timezone.now() + timedelta(days=1))


def fill_room(code: str, size: int = 200, rounds: int = 1000, hosts_games: int = 5000) -> None:
    """Every member has finished every round. The results share a game, which saves minutes."""
    room, puzzle = Room.objects.get(pk=code), solve_puzzle("cat", "dog", english())
    over = {"status": Status.OVER, "reason": "reached_target"}
    games = Game.objects.bulk_create(
        Game.of(MODES["solo"], puzzle, **over) for _ in range(hosts_games)
    )
    Seat.objects.bulk_create(Seat(game=game, number=1, player=room.host) for game in games)
    Move.objects.bulk_create(
        Move(game=game, version=number, seat=1, word=word)
        for game in games
        for number, word in enumerate(puzzle.solution[1:], 1)
    )
    pupils = Player.objects.bulk_create(Player(username=f"pupil-{n}") for n in range(size))
    members = Member.objects.bulk_create(
        Member(room=room, player=p, name=p.username) for p in pupils
    )
    played = Round.objects.bulk_create(
        Round.of(puzzle, room=room, number=number, mode="solo", ended_at=timezone.now())
        for number in range(1, rounds + 1)
    )
    result = {"game": games[0], "ladder": puzzle.solution, "finished": True, "reached": True}
    for round_ in played:
        RoundResult.objects.bulk_create(
            RoundResult(round=round_, member=m, **result) for m in members
        )
