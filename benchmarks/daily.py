"""The daily's pages with 100,000 attempts stored, beside the same pages with one.

Run with `python -m benchmarks.daily`.
"""

import datetime as dt
import os
import statistics
import tempfile
import time
from random import Random

import django

ATTEMPTS = 100_000
OWN_DAYS = 365
ROUNDS = 30


def main() -> None:
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext
    from django.utils import timezone

    from games.engine.commands import Resign
    from games.play.services import run_command

    call_command("migrate", verbosity=0)
    client = Client(headers={"host": "localhost"})
    game = client.post("/api/daily/attempt", content_type="application/json").json()["id"]
    run_command(game, 1, "give-up", Resign())

    def measure(path: str) -> str:
        times = []
        for _ in range(ROUNDS):
            with CaptureQueriesContext(connection) as queries:
                began = time.perf_counter()
                assert client.get(path).status_code == 200
                times.append(time.perf_counter() - began)
        return f"{1000 * statistics.median(times):5.1f} ms, {len(queries):2} queries"

    paths = ["/", "/daily", f"/daily/{timezone.localdate()}/result", "/daily/archive"]
    empty = [measure(path) for path in paths]
    store_attempts()
    print(f"{'median of ' + str(ROUNDS):26}{'1 attempt':24}{ATTEMPTS:,} attempts")
    for path, baseline in zip(paths, empty, strict=True):
        print(f"{path:26}{baseline:24}{measure(path)}")


def store_attempts() -> None:
    """The worst case: a year's streak for the visitor, and all the others at today's puzzle."""
    from django.utils import timezone

    from games.daily.models import Attempt
    from games.engine.modes import MODES
    from games.play.models import Game
    from games.players.models import Player
    from games.puzzles.models import Puzzle

    visitor, today, random, now = (
        Player.objects.get(),
        Puzzle.objects.get(),
        Random(1),
        timezone.now(),
    )
    past = [Puzzle.of(today.solved()) for _ in range(OWN_DAYS)]
    for back, puzzle in enumerate(past, 1):
        puzzle.date = timezone.localdate() - dt.timedelta(back)
    Puzzle.objects.bulk_create(past)
    others = Player.objects.bulk_create(
        Player(username=f"guest-{n}", is_guest=True) for n in range(ATTEMPTS - OWN_DAYS)
    )
    pairs = [(visitor, puzzle) for puzzle in past] + [(other, today) for other in others]
    games = Game.objects.bulk_create(
        Game.of(MODES["solo"], today.solved(), day=puzzle.date, status="over", begun_at=now)
        for _, puzzle in pairs
    )
    Attempt.objects.bulk_create(
        Attempt(
            player=player,
            puzzle=puzzle,
            game=game,
            ended_at=now,
            over_par=random.choice([None, 0, 0, 1, 2, 3, 5]),
            hints=random.choice([0, 0, 1, 2]),
            in_streak=True,
        )
        for (player, puzzle), game in zip(pairs, games, strict=True)
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="ladder_site.settings", LADDER_DATA_DIR=folder)
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        main()
