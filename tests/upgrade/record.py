"""Records a release for the upgrade tests, by playing on that commit's own `ladder serve`.

    python -m tests.upgrade.record 534740c release_1

Record a release once. If a test then fails, it is today's code that has to change.
The secret key, cookies and passwords in a recording are test data, and belong to no real site.

    data.zip        the data folder, as `kill -9` left it
    backup.zip      what `ladder backup` made of it
    openapi.json    /api/openapi.json
    answers.jsonl   on each line a visitor, a request and the release's answer
    recording.json  cookies, receipts, and the moves that will end each running game
"""

import argparse
import datetime as dt
import json
import os
import shutil
import subprocess
import tempfile
import time
import venv
from contextlib import ExitStack, contextmanager
from itertools import cycle, pairwise
from pathlib import Path

from tests.support.site import ADMIN_PASSWORD
from tests.support.waiting import wait_until
from tests.upgrade.support import HERE, answer_to, site_at, submit, text_of

PASSWORD = "only for the tests"
LAST_DAY = dt.date(2026, 6, 10)
DAYS = [LAST_DAY + dt.timedelta(days=days) for days in (-2, -1, 0, 1)]
DAILIES = [
    ["head", "heal", "teal", "tell", "tall", "tail"],
    ["hate", "have", "hive", "live", "love"],
    ["lead", "load", "goad", "gold"],
    ["fire", "wood"],
]
LADDER = ["cold", "cord", "card", "ward", "warm"]
PAGES = (
    *("/", "/daily", f"/daily/{DAYS[0]}", "/daily/archive", "/practice", "/challenge/cat/dog"),
    *("/solver", "/lobby", "/match/duel", "/match/race", "/leaderboard", "/about", "/healthz"),
    *("/account", "/account/sign-up", "/account/sign-in", "/account/delete", "/account/data"),
    *("/players/cy", "/admin/", f"/api/daily?date={DAYS[0]}", f"/api/daily?date={DAYS[3]}"),
    *("/api/daily", "/api/solve?start=lead&target=gold", "/api/solve?start=cat&target=dog"),
    *("/api/solve?start=zat&target=cat", "/api/solve?start=cog&target=dog"),
)
ADMIN_PAGES = (
    *("puzzles/puzzle", "puzzles/puzzle/add", "puzzles/puzzle/calendar", "puzzles/puzzle/import"),
    *("puzzles/wordedit", "puzzles/wordedit/words", "curation/suggestion"),
    *("players/player", "play/game", "auth/group"),
)


class Recorder:
    def __init__(self, site):
        self.site, self.visitors, self.games = site, {}, {}

    def record(self, target):
        with self.serving(DAYS[0], "09:00"):
            self.make_players()
            self.curate()
            self.play_daily("cy", 0)
            self.play_rated_match()
            self.play_games()
        with self.serving(DAYS[1], "09:00"):
            self.play_daily("cy", 1)
        with self.serving(LAST_DAY, "09:00"):
            self.play_daily("ada", 2)
            self.play_daily("cy", 2, stop_after=1)

        self.set_time(LAST_DAY, "12:00")
        with self.site, ExitStack() as sockets:
            # From here on, nothing in these games changes by itself.
            leaving = "SELECT 1 FROM play_seat WHERE left_at IS NOT NULL AND presence != 'gone'"
            wait_until(lambda: not self.site.sql(leaving))
            for username in ("dee", "dee", "nobody"):
                self.try_wrong_password(username)
            interrupted = self.begin_clocked_game(sockets)
            answers, phrases = self.answers(), self.phrases()
            openapi = self.visitors["stranger"].get("/api/openapi.json").json()
            sockets.enter_context(self.visitors["dee"].seek("race"))
            interrupted["bot"] = self.leave_bot_to_move(sockets)
            interrupted["time_left"] = self.visitors["ada"].state(interrupted["clocked"])[
                "time_left"
            ]
            self.site.kill()

        target.mkdir()
        shutil.make_archive(target / "data", "zip", self.site.folder)
        self.set_time(LAST_DAY, "12:10")
        self.site.run("backup", target / "backup.zip")
        (target / "answers.jsonl").write_text("".join(f"{json.dumps(a)}\n" for a in answers))
        (target / "openapi.json").write_text(f"{json.dumps(openapi)}\n")
        return {
            "reopen_at": f"{LAST_DAY}T12:30Z",  # later than the clock would have run out
            "account": {"username": "dee", "password": PASSWORD},
            "cookies": {name: dict(each.http.cookies) for name, each in self.visitors.items()},
            "phrases": phrases,
            "interrupted": interrupted,
            "games": self.games,
        }

    def set_time(self, day, hour):
        self.site.environment["TEST_START_TIME"] = f"{day}T{hour}Z"

    @contextmanager
    def serving(self, day, hour):
        self.set_time(day, hour)
        with self.site:
            yield
            time.sleep(2)  # for it to note that the sockets have closed
            self.site.process.terminate()
            self.site.process.wait()

    def make_players(self):
        for name in ("ada", "bo", "banned", "cy", "dee", "curator", "admin", "stranger"):
            self.visitors[name] = self.site.visitor()
        for name, shown in {"ada": "Ada 🎲", "bo": "Bø", "banned": "Banned guest"}.items():
            self.visitors[name].post("/api/me", name=shown).raise_for_status()
        for name in ("cy", "dee", "curator"):
            form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
            submit(self.visitors[name], "/account/sign-up", **form)

        self.site.make_admin()
        admin, players = self.visitors["admin"], "/admin/players/player/"
        submit(admin, "/account/sign-in", username="admin", password=ADMIN_PASSWORD)
        submit(
            admin,
            f"{players}{self.id_of('players_player', 'username', 'curator')}/change/",
            username="curator",
            is_active="on",
            is_staff="on",
            groups=self.id_of("auth_group", "name", "Curators"),
            user_permissions=self.id_of("auth_permission", "codename", "view_game"),
        )
        banned = self.id_of("players_player", "name", "Banned guest")
        submit(admin, players, action="ban", _selected_action=banned)

    def id_of(self, table, column, value):
        [[found]] = self.site.sql(f"SELECT id FROM {table} WHERE {column} = ?", value)
        return found

    def curate(self):
        curator, add = self.visitors["curator"], "/admin/puzzles/puzzle/add/"
        for day, (start, *_, target) in zip(DAYS, DAILIES, strict=True):
            submit(curator, add, start=start, target=target, date=day, title=f"To {target}")
        submit(curator, add, start="milk", target="wine", title="Kept for later")
        for word, change in {"zat": "rare", "cog": "remove", "emu": "rude"}.items():
            submit(curator, "/admin/puzzles/wordedit/words/", words=word, change=change)
        for name in ("ada", "cy"):
            self.visitors[name].post("/api/words/suggest", word="zzyzx").raise_for_status()

    def try_wrong_password(self, username):
        visitor = self.site.visitor()
        form = {"username": username, "password": "wrong"}
        form["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
        assert "do not match" in visitor.http.post("/account/sign-in", data=form).text

    def play_daily(self, player, number, stop_after=None):
        game = self.visitors[player].post("/api/daily/attempt").json()["id"]
        steps = moves(DAILIES[number], player)
        self.play(f"daily {number + 1} of {player}", game, [player], steps, stop_after)

    def play_rated_match(self):
        cy, dee = self.visitors["cy"], self.visitors["dee"]
        with cy.seek() as one, dee.seek() as two:
            game = one.receive()["game"]
            assert two.receive()["game"] == game
        [[solution]] = self.site.sql("SELECT solution FROM play_game WHERE id = ?", game)
        first, second = sorted(("cy", "dee"), key=lambda n: self.visitors[n].state(game)["you"])
        steps = [*moves(json.loads(solution)[:2], first), (second, {"type": "resign"})]
        self.play("rated duel", game, [first, second], steps)
        assert cy.state(game)["players"][0]["rating"]["change"] > 0

    def play_games(self):
        hint, offer = {"type": "hint"}, {"type": "offer_tie"}
        undone = [*moves(["cold", "bold"], "ada"), ("ada", {"type": "undo", "after": "bold"})]
        in_turn, alone = moves(LADDER, "ada", "bo"), moves(LADDER, "ada")
        astray = moves(["cold", "bold", "bolt", "boat"], "bo")
        detour = moves(["cold", "cord", "core", "care", "ware", "warm"], "ada", "bo")
        # Each mode's commands, and how many of them come before the upgrade.
        scripts = {
            "classic": ([in_turn[0], ("ada", offer), ("bo", hint), *in_turn[1:]], 3),
            "duel": ([*detour[:2], ("ada", hint), ("ada", hint), *detour[2:]], 4),
            "race": ([*undone, alone[0], *astray[:2], ("ada", hint), astray[2], *alone[1:]], 6),
            "coop": ([*undone, in_turn[0], ("bo", hint), *in_turn[1:]], 4),
            "solo": ([*undone, alone[0], ("ada", hint), *alone[1:]], 4),
        }
        for mode, (steps, so_far) in scripts.items():
            players = ["ada"] if mode == "solo" else ["ada", "bo"]
            self.play(f"finished {mode}", self.make_game(players, mode=mode), players, steps)
            game = self.make_game(players, mode=mode, public=mode == "duel")
            self.play(f"running {mode}", game, players, steps, so_far)

        game = self.make_game(["ada"], mode="race")
        self.play("invitation", game, ["ada", "bo"], alone, 0)
        # The bot has only to take the win that this move hands it.
        game = self.make_game(["ada"], start="cot", target="dog", bot="hard")
        self.play("bot", game, ["ada"], moves(["cot", "dot"], "ada"), 0)

    def begin_clocked_game(self, sockets):
        players = ["ada", "bo"]
        game = self.make_game(players, clock=600)
        for name in players:
            sockets.enter_context(self.visitors[name].socket(game)).until()
        self.play("clocked", game, players, moves(LADDER, *players), 1)
        time.sleep(20)  # so that a clock which starts afresh differs from one which goes on
        return {"clocked": game}

    def leave_bot_to_move(self, sockets):
        game = self.make_game(["bo"], bot="medium")
        sockets.enter_context(self.visitors["bo"].socket(game)).play("cold", "bold")
        return game

    def make_game(self, players, **fields):
        maker, *others = (self.visitors[name] for name in players)
        game = maker.make_game(**{"start": LADDER[0], "target": LADDER[-1], **fields})
        for other in others:
            other.join(game)
        return game

    def play(self, name, game, players, steps, stop_after=None):
        """Send the steps up to `stop_after`, and leave the rest for the tests."""
        receipts = []
        for number, (player, command) in enumerate(steps[:stop_after]):
            command = {**command, "id": f"old-{number}"}
            with self.visitors[player].socket(game) as socket:
                socket.send(**command)
                result = socket.reply()
            assert result["ok"], (name, command, result)
            receipts.append((player, command, result))
        rest = steps[len(receipts) :]
        self.games[name] = {"id": game, "players": players, "receipts": receipts, "rest": rest}

    def answers(self):
        asked = [(name, f"GET {page}") for name in ("stranger", "ada", "cy") for page in PAGES]
        asked += [(name, "POST /api/me") for name in self.visitors if name != "stranger"]
        for name in ("curator", "cy"):
            asked += [(name, f"GET /admin/{page}/") for page in ADMIN_PAGES]
        for game in self.games.values():
            path = f"/games/{game['id']}"
            asked += [(name, f"GET /api{path}") for name in (*game["players"], "stranger")]
            asked += [(game["players"][0], f"GET {path}{page}") for page in ("", "/review")]
        return [(name, request, answer_to(self.visitors[name], request)) for name, request in asked]

    def phrases(self):
        """What only a page shows."""
        rating = self.visitors["cy"].get("/account/data").json()["ratings"][0]["rating"]
        phrases = [
            ("cy", "/daily/archive", "Streak 2 Best streak 2"),
            ("ada", "/daily/archive", "Streak 1 Best streak 1"),
            ("stranger", "/players/cy", str(rating)),
            ("stranger", "/leaderboard", str(rating)),
            ("curator", "/admin/puzzles/puzzle/", "To wood"),
            ("curator", "/admin/puzzles/puzzle/", "Kept for later"),
            ("curator", "/admin/curation/suggestion/", "ZZYZX"),
        ]
        for name, path, phrase in phrases:
            assert phrase in text_of(self.visitors[name], path), (path, phrase)
        return phrases


def moves(ladder, *players):
    """The commands that climb this ladder, with the players taking turns."""
    commands = ({"type": "move", "after": after, "word": word} for after, word in pairwise(ladder))
    return list(zip(cycle(players), commands))


def install(commit, folder):
    """That commit's `ladder` command, with its own requirements."""
    source = folder / "source.tar"
    subprocess.run(["git", "archive", "--output", source, commit], cwd=HERE.parents[1], check=True)
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    subprocess.run([programs / "pip", "install", "--quiet", source, "time-machine"], check=True)
    return programs / "ladder"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("name", help="of a new folder in tests/upgrade/releases/")
    arguments = parser.parse_args()
    target = HERE / "releases" / arguments.name
    if target.exists():
        parser.error(f"{arguments.name} is already recorded.")
    for name in [name for name in os.environ if name.startswith("LADDER_")]:
        del os.environ[name]

    with tempfile.TemporaryDirectory(prefix="ladder-record-") as temporary:
        folder = Path(temporary)
        site = site_at(str(DAYS[0]), folder / "data", command=install(arguments.commit, folder))
        recording = {
            "note": "The secret key, cookies and passwords in this folder are test data.",
            "commit": arguments.commit,
            **Recorder(site).record(folder / "recorded"),
        }
        shutil.copytree(folder / "recorded", target, copy_function=shutil.copyfile)
    (target / "recording.json").write_text(f"{json.dumps(recording, indent=1)}\n")


if __name__ == "__main__":
    main()
