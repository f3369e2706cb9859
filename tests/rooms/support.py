"""People in rooms, with no server: Django's client for requests, and the write path for moves."""

import csv
import io
from contextlib import contextmanager

import pytest
from django.db import connection
from django.test import Client, TestCase

from games.engine.commands import AskHint, Resign
from games.engine.refusals import Refusal
from games.play import selectors, services
from games.players.identity import GUEST_KEY
from games.players.models import Player
from games.rooms import rounds
from games.rooms.models import Member
from tests.support import stored_games

CAT_TO_DOG = {"start": "cat", "target": "dog"}
AT_PAR = ("cot", "dot", "dog")
LESSON = (
    {"words": ["cap", "clap", "clip"], "clues": [None, "Hands <do> it", None]},
    {"words": ["at", "hat", "hot"]},
    CAT_TO_DOG,
)
ONE_OVER = ("hat", "hot", "dot", "dog")


@contextmanager
def committed():
    """Runs what waits for a commit, which a test's own transaction never makes."""
    if connection.in_atomic_block:
        with TestCase.captureOnCommitCallbacks(execute=True):
            yield
    else:
        yield


class Person:
    """A browser, and the room that it last made or joined."""

    def __init__(self, name, player=None):
        self.name, self.client, self.code, self.id, self.game = name, Client(), None, None, None
        if player:
            self.client.force_login(player)

    @property
    def player(self):
        session = self.client.session
        return Player.objects.get(pk=session.get("_auth_user_id") or session[GUEST_KEY])

    def get(self, path, **query):
        return self.client.get(path, query_params=query)

    def post(self, path, **fields):
        with committed():
            return stored_games.post(self.client, path, **fields)

    def ask(self, action, **fields):
        return self.post(f"/api/rooms/{self.code}/{action}", **fields)

    def do(self, action, **fields):
        return accepted(self.ask(action, **fields))

    def make(self, **fields):
        return self._enter(self.post("/api/rooms", **{"name": self.name} | fields))

    def join(self, code):
        return self._enter(self.post(f"/api/rooms/{code}/join", name=self.name))

    def challenge(self):
        return self._enter(self.post(f"/api/games/{self.game}/challenge", name=self.name))

    def start(self, **fields):
        return self.do("rounds", **CAT_TO_DOG | fields)

    def change(self, member, **fields):
        return self.do(f"members/{member.id}", **fields)

    def assign(self, pace, puzzles=LESSON, **fields):
        pack = accepted(self.post("/api/packs", title="Blends", puzzles=puzzles))["slug"]
        self.do("assign", pack=pack, pace=pace, **fields)
        return pack

    def begin(self, **fields):
        self.game = self.do("play", **fields)["id"]
        return self

    def practise(self, **fields):
        """Begin a game outside any room."""
        self.game = accepted(self.post("/api/games", **{"mode": "solo"} | CAT_TO_DOG | fields))[
            "id"
        ]
        return self

    def play(self, *words):
        with committed():
            stored_games.play(self.game, *words, seat=1)
        return self

    def command(self, what):
        with committed():
            return stored_games.command(self.game, 1, what)

    def miss(self, *words):
        for word in words:
            with pytest.raises(Refusal):
                self.play(word)
        return self

    def hint(self):
        self.command(AskHint())
        return self

    def give_up(self):
        self.command(Resign())
        return self

    def state(self):
        return accepted(self.get(f"/api/rooms/{self.code}"))

    def ending(self):
        """Why their game ended, or None."""
        outcome = stored_games.state(self.game)["outcome"]
        return outcome and outcome["reason"]

    def status(self):
        return self.state()["round"]["status"]

    def points(self):
        return {member["name"]: member["points"] for member in self.state()["members"]}

    def result_of(self, member):
        [result] = [r for r in self.state()["round"]["results"] if r["member"] == member.id]
        return result

    def spreadsheet(self):
        answer = self.get(f"/rooms/{self.code}/results.csv")
        assert answer.status_code == 200
        return list(csv.DictReader(io.StringIO(answer.getvalue().decode("utf-8-sig"))))

    def _enter(self, answer):
        state = accepted(answer)
        self.code, self.id = state["code"], state["you"]
        return self


def accepted(answer):
    assert answer.status_code in (200, 201), answer.text
    return answer.json()


def refusal(answer):
    return answer.status_code, answer.json().get("code")


def joined(host, *names):
    return [Person(name).join(host.code) for name in names]


def fill(code, count):
    players = Player.objects.bulk_create(
        Player(username=f"{code}-{number}", is_guest=True) for number in range(count)
    )
    Member.objects.bulk_create(Member(room_id=code, player=p, name=p.username) for p in players)


def run_loops():
    """One turn of the loops that end rounds and games."""
    with committed():
        for round_ in rounds.due_rounds():
            for game in rounds.expire(round_):
                services.time_out(game)
        for game in selectors.due_games():
            services.expire(game)
