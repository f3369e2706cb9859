"""The admin's figures: `python -m benchmarks.curation [--only PART]`. See docs/figures.md."""

import argparse
import csv
import datetime as dt
import heapq
import json
import os
import platform
import re
import statistics
import tempfile
import threading
import time
import timeit
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random

import django

from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import LENGTHS, pick_puzzle
from solver import english
from solver.routes import distances_to
from solver.words import Tier, changed_positions
from tests.support.site import ADMIN_PASSWORD, Site

TODAY = dt.datetime.now(dt.UTC).date()
ROWS = 5000
ATTEMPTS = 100_000
PLAYED_DAYS = 100
PUZZLES = "/admin/puzzles/puzzle/"
WORDS = "/admin/puzzles/wordedit/words/"

# The plain way to import: solve and save row by row, inside one transaction.
ROW_BY_ROW = """
import csv
from django.db import transaction
from games.puzzles.models import Puzzle
with transaction.atomic():
    for row in list(csv.DictReader(open({path!r})))[:500]:
        Puzzle.objects.create(**row)
"""
YEAR_OF_PICKS = """
import datetime as dt, time
from games.puzzles.dailies import pick_daily
began = time.perf_counter()
for n in range(365):
    pick_daily(dt.date.today() + dt.timedelta(days=400 + n), "en")
print(time.perf_counter() - began)
"""
# Two games in five are dailies, and the rest have two seats.
GAMES = """
import datetime as dt, random
from django.utils import timezone
from games.daily.models import Attempt
from games.engine.modes import MODES
from games.engine.puzzles.solved import solve_puzzle
from games.play.models import Game, Seat
from games.players.models import Player
from games.puzzles.models import Puzzle
from solver import english

random.seed(1)
players = Player.objects.bulk_create(Player(username=f"p{{n}}") for n in range(20_000))
solved, now, each_day = solve_puzzle("cold", "warm", english()), timezone.now(), 100_000 / {days}
for ago in reversed(range({days})):
    at, count = now - dt.timedelta(days=ago), int(each_day * (ago + 1)) - int(each_day * ago)
    puzzle = Puzzle.objects.create(start="cold", target="warm", date=(day := at.date()))
    terms = dict(status="over", reason="reached_target", created_at=at)
    people = iter(random.sample(players, 2 * count))
    dailies = [Game.of(MODES["solo"], solved, day=day, **terms) for _ in range(count * 2 // 5)]
    others = [Game.of(MODES["duel"], solved, **terms) for _ in range(count - len(dailies))]
    seats = Seat.objects.bulk_create(
        Seat(game=game, number=number, player=next(people))
        for game in Game.objects.bulk_create(dailies + others)
        for number in ([1] if game.day else [1, 2])
    )
    Attempt.objects.bulk_create(
        Attempt(puzzle=puzzle, player=seat.player, game=seat.game, ended_at=at, over_par=0)
        for seat in seats[: len(dailies)]
    )
"""


@contextmanager
def running_site():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(Path(folder) / "site", LADDER_RATE_LIMITS="off") as site,
    ):
        site.make_admin()
        yield site


class Admin:
    def __init__(self, site):
        self.http = site.visitor().http
        self.http.timeout = 300
        self.post("/admin/login/", username="admin", password=ADMIN_PASSWORD)

    def get(self, path):
        return self.http.get(path).raise_for_status()

    def post(self, path, files=None, **fields):
        token = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self.http.post(path, data=fields, files=files, headers=token)

    def import_file(self, path):
        preview = self.post(f"{PUZZLES}import/", files={"file": path.read_bytes()})
        carried = dict(re.findall(r'name="(rows|memo)" value="([^"]+)"', preview.text))
        assert self.post(f"{PUZZLES}import/", **carried).status_code == 302

    def edit_word(self, word, change):
        assert self.post(WORDS, words=word, change=change).status_code == 302


def timed(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def write_table(path):
    """Distinct valid pairs of everyday words, 3 to 6 letters and 3 to 9 steps, each with a day."""
    words, random, pairs = english(), Random(1), set()
    starts = {n: [word for word in words.everyday if len(word) == n] for n in LENGTHS}
    while len(pairs) < ROWS:
        start = random.choice(starts[LENGTHS[len(pairs) * len(LENGTHS) // ROWS]])
        steps = distances_to(start, words, limit=9)
        ends = [word for word in steps if steps[word] >= 3 and word in words.everyday]
        pairs.update(
            (start, end) for end in random.sample(ends, min(len(ends), 5, ROWS - len(pairs)))
        )
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["start", "target", "date", "title"])
        for n, pair in enumerate(random.sample(sorted(pairs), ROWS), start=2):
            table.writerow([*pair, TODAY + dt.timedelta(days=n), f"Puzzle {n}"])


def beside_a_game(site, label, work):
    """Time `work`, and each command of a player who moves or undoes every 50 ms meanwhile."""
    visitor, waits, done = site.visitor(), [], threading.Event()

    def play(socket):
        commands = [("move", {"after": "cat", "word": "cot"}), ("undo", {"after": "cot"})]
        stage = 0
        while not done.wait(0.05):
            kind, fields = commands[stage % 2]
            began = time.perf_counter()
            socket.send(type=kind, id=str(len(waits)), **fields)
            while (reply := json.loads(socket.connection.recv()))["type"] != "result":
                pass
            waits.append(1000 * (time.perf_counter() - began))
            stage += reply["ok"]
        return len(waits) - stage

    game = visitor.make_game(mode="solo", start="cat", target="dog")
    with visitor.socket(game) as socket, ThreadPoolExecutor() as thread:
        playing = thread.submit(play, socket)
        try:
            seconds = timed(work)
        finally:
            done.set()
    print(
        f"{label:<44}{seconds:6.1f} s   moves: median {statistics.median(waits):.0f} ms, "
        f"slowest {max(waits):,.0f} ms, {playing.result()} of {len(waits)} refused"
    )


def year():
    with running_site() as site:
        admin = Admin(site)
        seconds = timed(lambda: admin.get(f"{PUZZLES}fill/?days=365"))
        print(f"365 days proposed on the Fill page: {seconds:.1f} s")
        print(f"365 days picked and stored one by one: {float(site.shell(YEAR_OF_PICKS)):.1f} s")


def imports():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.csv"
        write_table(path)
        with running_site() as site:
            beside_a_game(site, "Nothing (baseline)", lambda: time.sleep(5))
            code = ROW_BY_ROW.format(path=str(path))
            beside_a_game(
                site,
                "500 rows, one by one (baseline)",
                lambda: site.run("shell", "-c", code),
            )
        with running_site() as site:
            for label in ("ladder import_puzzles", "The same file again"):
                beside_a_game(site, label, lambda: site.run("import_puzzles", path))
        with running_site() as site:
            admin = Admin(site)
            beside_a_game(
                site, "Admin import, preview and confirm", lambda: admin.import_file(path)
            )
            beside_a_game(site, "Export as xlsx", lambda: admin.get(f"{PUZZLES}export.xlsx"))
            beside_a_game(site, "Removing CORE", lambda: admin.edit_word("core", "remove"))


def lists():
    with running_site() as site:
        os.environ.update(site.environment)
        django.setup()
        from django.db import connection
        from django.test import Client
        from django.test.utils import CaptureQueriesContext

        from games.players.models import Player
        from games.words.wordlist import fresh_words, site_words

        write_table(path := site.folder / "puzzles.csv")
        site.run("import_puzzles", path)
        played = _move_days_into_the_past()
        pages = {
            "Puzzles": PUZZLES,
            "Past puzzles": f"{PUZZLES}?when=past",
            "Puzzles by players": f"{PUZZLES}?o=-9",
            "Search": f"{PUZZLES}?q=cold",
            "A played puzzle": f"{PUZZLES}{played[0].pk}/change/",
            "Calendar": f"{PUZZLES}calendar/?month={played[PLAYED_DAYS // 2].date:%Y-%m}",
            "Suggestions": "/admin/curation/suggestion/",
            "Word-list edits": "/admin/puzzles/wordedit/",
            "Games": "/admin/play/game/",
            "Players": "/admin/players/player/",
        }
        admin, client = Admin(site), Client(headers={"host": "localhost"})
        client.force_login(Player.objects.get(username="admin"))

        def measure(path):
            median = statistics.median(1000 * timed(lambda: admin.get(path)) for _ in range(21))
            client.get(path)
            cpu = 100 * timeit.timeit(lambda: client.get(path), timer=time.process_time, number=10)
            fresh_words("en")
            with CaptureQueriesContext(connection) as queries:
                client.get(path)
            return f"{median:4.0f} ms ({cpu:3.0f} of CPU), {len(queries):2} queries"

        before = {name: measure(path) for name, path in pages.items()}
        _store_attempts(played)
        print(f"{'':<20}{'no attempts (baseline)':<34}{ATTEMPTS:,} attempts")
        for name, path in pages.items():
            print(f"{name:<20}{before[name]:<34}{measure(path)}")
        seconds = timeit.timeit(lambda: site_words("en"), number=10**6)
        print(f"site_words(): {seconds:.2f} µs a call")


def _move_days_into_the_past():
    from games.puzzles.models import Puzzle

    played = list(Puzzle.objects.order_by("date")[:PLAYED_DAYS])
    for n, puzzle in enumerate(played, start=2):
        puzzle.date = TODAY - dt.timedelta(days=n)
    Puzzle.objects.bulk_update(played, ["date"])
    return played


def _store_attempts(played):
    from django.utils import timezone

    from games.curation.models import Suggestion
    from games.daily.models import Attempt
    from games.play.models import Game
    from games.players.models import Player
    from games.words.models import WordEdit

    random, now = Random(1), timezone.now()
    count = ATTEMPTS // len(played)
    players = Player.objects.bulk_create(Player(username=f"p{n}") for n in range(count))
    for puzzle in played:
        figures = {name: getattr(puzzle, name) for name in ("start", "target", "par", "solution")}
        games = Game.objects.bulk_create(
            Game(mode="solo", status="over", **figures) for _ in players
        )
        Attempt.objects.bulk_create(
            Attempt(
                puzzle=puzzle,
                player=player,
                game=game,
                ended_at=now,
                over_par=random.choice([0, 0, 1, 2, 5, None]),
            )
            for player, game in zip(players, games, strict=True)
        )
    long_words = [word for word in english() if len(word) == 8][:1000]
    Suggestion.objects.bulk_create(Suggestion(word=word[::-1], count=1) for word in long_words)
    WordEdit.objects.bulk_create(WordEdit(word=word, tier=Tier.RARE) for word in long_words)


def front_page():
    for days in (0, 365, 30):
        with running_site() as site:
            if days:
                site.shell(GAMES.format(days=days))
            _time_front_page(site, f"100,000 games in {days} days" if days else "No games")


def _time_front_page(site, label):
    admin, times = Admin(site), []
    loads = (timed(lambda: admin.get("/admin/")) for _ in range(21))
    beside_a_game(site, f"{label}, 21 loads", lambda: times.extend(loads))
    print(f"  The median load: {1000 * statistics.median(times):.0f} ms")


def difficulty():
    """Do the labels mean anything? A simulated player, who knows nothing of them, says."""
    words, random = english(), Random(1)
    for length in LENGTHS:
        words.graph(length)
        figures = []
        for level in Difficulty:
            began = time.perf_counter()
            puzzles = [pick_puzzle(words, length, random, level) for _ in range(100)]
            each = 10 * (time.perf_counter() - began)
            tried = statistics.median(_words_tried(puzzle, random) for puzzle in puzzles)
            figures.append(f"{level} {tried:.0f} words tried, picked in {each:.0f} ms")
        print(f"{length} letters: {'; '.join(figures)}")


def _words_tried(puzzle, random):
    """The player always goes on from the everyday word that looks most like the target."""
    waiting, seen, tried = [(0, 0.0, puzzle.start)], {puzzle.start}, 0
    while (word := heapq.heappop(waiting)[-1]) != puzzle.target:
        tried += 1
        for step in english().everyday.neighbours(word):
            if step not in seen:
                seen.add(step)
                unlike = len(changed_positions(step, puzzle.target))
                heapq.heappush(waiting, (unlike, random.random(), step))
    return tried


def main():
    parts = {part.__name__: part for part in (year, imports, lists, front_page, difficulty)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append", help="Run just this part.")
    chosen = parser.parse_args().only or parts
    print(f"Python {platform.python_version()}, {os.cpu_count()} CPUs, {platform.platform()}")
    for name in chosen:
        print(f"\n{name}")
        parts[name]()
        print(f"(load average {os.getloadavg()[0]:.1f})")


if __name__ == "__main__":
    main()
