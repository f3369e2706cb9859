"""A site with something in every table, and the checks that all of it has come through."""

import datetime as dt
import json
import re
import sqlite3
import uuid
import zipfile
from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

from django.apps import apps

from tests.rooms.live import climb, points
from tests.rooms.support import CAT_TO_DOG
from tests.support.classic import begin_game, connected, puzzle
from tests.support.site import ADMIN_PASSWORD, Site

_THE_REST = """
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from games.accounts.models import FailedLogin
from games.lobby.models import Ticket
from games.notifications.models import Message, UnseenResult
from games.play.models import Attendance, Process, Seat
from games.realtime.models import Revocation
from games.players.models import Player
from games.puzzles.models import Pack
from games.words.models import WordEdit
from games.ratings.models import Rating
from uuid import uuid4

cy = Player.objects.get(username="cy")
Player.objects.filter(pk=cy.pk).update(is_staff=True)
cy.groups.add(Group.objects.get(name="Curators"), Group.objects.create(name="Moderators"))
cy.user_permissions.add(Permission.objects.get(codename="view_player"))
Rating.objects.create(player=cy, mode="duel", mu=1612.3456789012345, sigma=0.1 + 0.2, games=11)
LogEntry.objects.log_actions(cy.pk, [cy], CHANGE, "A tab\\t, a line\\n, \\\\N and \\\\.")
Pack.objects.create(slug="own", title="Own").puzzles.create(start="cat", target="dog")
WordEdit.objects.create(word="zzz", tier=1)
FailedLogin.objects.create(username="nobody", address="::1")
Ticket.objects.create(pk=uuid4(), player=cy, mode="race", rating=1500, provisional=True)
Revocation.objects.create(session="0" * 64)
Attendance.objects.create(seat=Seat.objects.first(), process=Process.objects.create(pk=uuid4()))
never = dict.fromkeys(["made_at", "due_at", "expires_at"], "2999-01-01 00:00Z")
phone = cy.subscriptions.create(endpoint="https://a.invalid", daily_at="07:30", time_zone="UTC")
news = {"event": "rematch_accepted", "values": {"name": "Zoë 🎲"}, "path": "/"}
Message.objects.create(subscription=phone, tries=1, **news, **never)
UnseenResult.objects.create(seat=Seat.objects.first())
Player.objects.get(name="Gone").delete()
"""
OLDER_SCHEMA = ("DROP TABLE ratings_rating", "DELETE FROM django_migrations WHERE app = 'ratings'")


def lived_in(folder):
    """A site that was killed an hour ago, with its backup and the people who played on it."""
    with Site(folder, DATABASE_URL="") as site:
        game, ada, bo = begin_game(site, clock=600)
        with connected(game, ada, bo) as (one, two):
            results = [one.ask("move", id="m", after="cat", word="cot"), two.ask("hint", id="h")]
        _win_the_daily(ada)
        ada.post("/api/practice").raise_for_status()
        room = _begin_a_round(ada, bo)
        ada.post("/api/me", name="Zoë 🎲")
        ada.post("/api/words/suggest", word="zzyzx")
        cy, gone = site.visitor(), site.visitor()
        _submit(cy, "sign-up", password1=ADMIN_PASSWORD, password2=ADMIN_PASSWORD)
        gone.post("/api/me", name="Gone")
        [[last_id]] = site.sql("SELECT max(id) FROM players_player")
    site.shell(_THE_REST)
    site.backdate("play_process", "seen_at", by=dt.timedelta(hours=1))
    site.backdate("play_game", "due_at", by=dt.timedelta(hours=1))
    site.backdate("rooms_round", "due_at", by=dt.timedelta(hours=1))
    backup = folder.with_name("backup.zip")
    site.run("backup", backup)
    return SimpleNamespace(
        site=site, backup=backup, game=game, results=results, last_id=last_id,
        room=room, ada=ada, bo=bo, cy=cy, gone=gone,
    )  # fmt: skip


def assert_life_goes_on(old, site):
    """`site` is running on what was restored."""
    ada, bo, cy, gone = (_return(one, site) for one in (old.ada, old.bo, old.cy, old.gone))
    assert ada.post("/api/me").json() == {"name": "Zoë 🎲"}
    assert re.search(r"Streak</dt><dd>(\d+)", ada.get("/daily/archive").text)[1] == "1"

    with connected(old.game, ada, bo) as (one, two):
        left = dt.datetime.fromisoformat(two.state["deadline"]) - dt.datetime.now(dt.UTC)
        assert (two.state["status"], round(left.total_seconds(), -2)) == ("playing", 600)
        again = [one.ask("move", id="m", after="cat", word="cot"), two.ask("hint", id="h")]
        assert again == old.results
        two.play("cot", "dot")
        one.play("dot", "dog")
        assert two.until(status="over")["ladder"] == ["cat", "cot", "dot", "dog"]

    assert round(ada.get(old.room).json()["round"]["time_left"], -3) == 3000
    with connected(ada.post(f"{old.room}/play").json()["id"], ada) as [socket]:
        climb(socket, "cat", "cot", "dot", "dog")
    state = bo.get(old.room).json()
    assert (points(state), state["round"]["status"]) == ({"Bo": 13, "Ada": 12}, "over")

    elsewhere = site.visitor()
    _submit(elsewhere, "sign-in", password=ADMIN_PASSWORD)
    for browser in (cy, elsewhere):
        pages = ("puzzles/puzzle", "players/player", "auth/group")
        assert [browser.get(f"/admin/{page}/").status_code for page in pages] == [200, 200, 403]
    assert "1612" in cy.get("/players/cy").text

    site.visitor().make_game(**puzzle(name="New"))
    assert site.sql("SELECT id FROM players_player WHERE name = 'New'") == [(old.last_id + 1,)]
    assert gone.post("/api/me").json() != {"name": "New"}


def contents(site):
    """Every row of every table, in values that are alike on both databases."""
    tables = {}
    for model in apps.get_models(include_auto_created=True):
        fields = model._meta.concrete_fields
        columns = ", ".join(f'"{field.column}"' for field in fields)
        rows = site.sql(f"SELECT {columns} FROM {model._meta.db_table}")
        tables[model._meta.db_table] = sorted(list(map(_plain, fields, row)) for row in rows)
    return tables


def altered(backup, path, *statements, **members):
    """A well-packed copy of a backup, with other members or with its database changed."""
    with zipfile.ZipFile(backup) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    if statements:
        path.write_bytes(parts["ladder.sqlite3"])
        with closing(sqlite3.connect(path)) as database:
            database.executescript(";".join(statements))
        parts["ladder.sqlite3"] = path.read_bytes()
    with zipfile.ZipFile(path, "w") as copy:
        for name, data in (parts | members).items():
            if data is not None:
                copy.writestr(name, data)
    return path


def refusal(site, *arguments):
    done = site.run(*arguments, check=False)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False), done.stderr
    return done.stderr


def _plain(field, value):
    kind = (field.target_field if field.is_relation else field).get_internal_type()
    read = {
        "DateTimeField": lambda text: dt.datetime.fromisoformat(text).replace(tzinfo=dt.UTC),
        "DateField": dt.date.fromisoformat,
        "TimeField": dt.time.fromisoformat,
        "JSONField": json.loads,
        "UUIDField": uuid.UUID,
    }.get(kind)
    return read(value) if read and isinstance(value, str) else value


def _win_the_daily(visitor):
    state = visitor.post("/api/daily/attempt").json()
    [[solution]] = visitor.site.sql("SELECT solution FROM play_game WHERE id = ?", state["id"])
    with connected(state["id"], visitor) as [socket]:
        for after, word in pairwise(json.loads(solution)):
            socket.play(after, word)


def _begin_a_round(host, member):
    """The member wins it, and the host has yet to begin. Returns the room's address."""
    room = "/api/rooms/" + host.post("/api/rooms", name="Ada").json()["code"]
    member.post(f"{room}/join", name="Bo")
    host.post(f"{room}/assign", pack="kitchen")
    host.post(f"{room}/rounds", clock=3000, **CAT_TO_DOG)
    with connected(member.post(f"{room}/play").json()["id"], member) as [socket]:
        climb(socket, "cat", "cot", "dot", "dog")
    return room


def _submit(visitor, page, **form):
    form |= {"username": "cy", "csrfmiddlewaretoken": visitor.http.cookies["csrftoken"]}
    assert visitor.http.post(f"/account/{page}", data=form).status_code == 302


def _return(visitor, site):
    """The same browser, at the site's new address."""
    again = site.visitor()
    again.http.cookies = visitor.http.cookies
    return again
