"""Today's code opens what each earlier release left. `record.py` makes the recordings."""

import json
import shutil
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.support.postgres_server import PostgresServer
from tests.support.push_service import PushService
from tests.upgrade import losses
from tests.upgrade.support import HERE, answer_to, site_at, submit, text_of, without

pytestmark = pytest.mark.slow

COUNTDOWN = {"deadline", "time_left"}
PRESENCE = {"presence", "version"}
RELEASES = sorted(folder.name for folder in (HERE / "releases").glob("*/"))

since_release_2 = pytest.mark.parametrize("release", RELEASES[1:], indirect=True)


@pytest.fixture(scope="module", params=RELEASES)
def release(request):
    folder = HERE / "releases" / request.param
    answers = map(json.loads, (folder / "answers.jsonl").read_text().splitlines())
    return SimpleNamespace(
        **json.loads((folder / "recording.json").read_text()),
        folder=folder,
        answers={(name, asked): answer for name, asked, answer in answers},
    )


@pytest.fixture(
    scope="module",
    params=[
        pytest.param("folder", marks=pytest.mark.sqlite),
        pytest.param("backup", marks=pytest.mark.sqlite),
        pytest.param("backup-into-postgresql", marks=pytest.mark.servers),
    ],
)
def upgraded(request, release, tmp_path_factory):
    """The site, and what it held and answered before any test could change that."""
    folder = tmp_path_factory.mktemp("upgrade")
    shutil.unpack_archive(release.folder / "data.zip", folder / "old")
    site = site_at(release.reopen_at, folder / "site")
    with ExitStack() as running:
        push_service = running.enter_context(PushService())
        site.environment["LADDER_PUSH_ORIGINS"] = push_service.origin
        if request.param == "backup-into-postgresql":
            postgres = running.enter_context(PostgresServer(folder, fsync=False))
            site.environment["DATABASE_URL"] = postgres.new_database()
        if request.param == "folder":
            shutil.copytree(folder / "old", site.folder)
        else:
            site.run("restore", release.folder / "backup.zip")
        started = time.monotonic()
        running.enter_context(site)

        visitors = {name: site.visitor() for name in release.cookies}
        for name, visitor in visitors.items():
            visitor.http.cookies.clear()
            for cookie, value in release.cookies[name].items():
                visitor.http.cookies.set(cookie, value, domain="127.0.0.1")
        old = folder / "old" / "ladder.sqlite3"
        yield SimpleNamespace(
            site=site,
            push_service=push_service,
            visitors=visitors,
            time_left=visitors["stranger"].state(release.interrupted["clocked"])["time_left"],
            time_up=time.monotonic() - started,
            lost_rows=list(losses.in_rows(old, site, changed_by_restart(release))),
            answers={
                (name, asked): answer_to(visitors[name], asked) for name, asked in release.answers
            },
            pages=[text_of(visitors[name], path) for name, path, _ in release.phrases],
        )


def changed_by_restart(release):
    """A starting server moves a clock on, plays a bot's turn, and finds the players gone."""
    games = release.interrupted["clocked"], release.interrupted["bot"]

    def columns(table, row):
        if table == "play_game" and row["id"] in games:
            return {"version", "due_at", "bot_at", "changed_at"}
        if table == "play_seat" and row["game_id"] in games:
            return {"presence", "left_at"}
        return set()

    return columns


def test_every_row_keeps_its_values(upgraded):
    assert upgraded.lost_rows == []


def test_old_cookies_get_the_same_states_pages_and_refusals(release, upgraded):
    lost = []
    for (name, asked), old in release.answers.items():
        if release.interrupted["clocked"] in asked:
            old = without(COUNTDOWN | PRESENCE, old)
        new = upgraded.answers[name, asked]
        if asked == "GET /api/packs":  # more may have been shipped since
            slugs = {pack["slug"] for pack in old["json"]["packs"]}
            new = new | {"json": {"packs": [p for p in new["json"]["packs"] if p["slug"] in slugs]}}
        lost += losses.in_json(old, new, f"{asked} as {name}: ")

    assert lost == []


def test_pages_show_the_same_streaks_ratings_and_puzzles(release, upgraded):
    for (_, path, phrase), text in zip(release.phrases, upgraded.pages, strict=True):
        assert phrase in text, path


def test_an_old_password_signs_in(release, upgraded):
    visitor = upgraded.site.visitor()

    submit(visitor, "/account/sign-in", **release.account)

    assert visitor.get("/account/data").json()["player"]["username"] == release.account["username"]


def test_a_new_guest_takes_no_old_players_place(upgraded):
    visitor = upgraded.site.visitor()

    game = visitor.make_game(name="New", start="cat", target="dog")

    assert [each["id"] for each in visitor.get("/account/data").json()["games"]] == [game]


def test_a_clock_goes_on_from_where_it_stopped(release, upgraded):
    before = release.interrupted["time_left"]

    # The old server's last sign of life was a few seconds before it was killed.
    assert before - upgraded.time_up - 1 <= upgraded.time_left <= before + 5


def test_a_bot_takes_the_turn_that_it_was_due(release, upgraded):
    with upgraded.visitors["stranger"].socket(release.interrupted["bot"]) as socket:
        state = socket.until(lambda state: len(state["moves"]) > 1)

    assert [move["seat"] for move in state["moves"]] == [1, 2]


def test_games_remember_old_commands_and_go_on_to_their_end(release, upgraded):
    for name, game in release.games.items():
        with ExitStack() as stack:
            sockets = {}
            for player in game["players"]:
                visitor = upgraded.visitors[player]
                old = release.answers[player, f"GET /api/games/{game['id']}"]["json"]
                sockets[player] = socket = stack.enter_context(visitor.socket(game["id"]))
                first = socket.until()
                assert list(losses.in_json(without(COUNTDOWN | PRESENCE, old), first, name)) == []
                if first["you"] is None:  # invited
                    visitor.join(game["id"])

            for player, command, result in game["receipts"]:
                sockets[player].send(**command)
                assert list(losses.in_json(result, sockets[player].reply(), name)) == []
            for number, (player, command) in enumerate(game["rest"]):
                sockets[player].send(**command, id=f"new-{number}")
                assert sockets[player].reply()["ok"], (name, command)

            if game["rest"]:
                end = sockets[game["players"][0]].until(status="over")
                assert end["outcome"]["reason"] == "reached_target", name

    # One of those games was a daily, begun before the upgrade.
    assert "Streak 3 Best streak 3" in text_of(upgraded.visitors["cy"], "/daily/archive")


@since_release_2
def test_a_class_goes_on_to_a_new_round_and_keeps_its_points(release, upgraded):
    room, (host, pupil, *_) = release.rooms["class"].values()
    old = release.answers[pupil, f"GET /api/rooms/{room}"]["json"]
    host, pupil = upgraded.visitors[host], upgraded.visitors[pupil]

    host.post(f"/api/rooms/{room}/rounds", start="cot", target="dog").raise_for_status()
    with pupil.socket(pupil.post(f"/api/rooms/{room}/play").json()["id"]) as socket:
        socket.play("cot", "dot")
        socket.play("dot", "dog")

    new = pupil.get(f"/api/rooms/{room}").json()
    [before], [after] = ([m for m in s["members"] if m["id"] == s["you"]] for s in (old, new))
    assert (new["round"]["number"], after["points"]) == (3, before["points"] + 10)


@since_release_2
def test_an_old_subscription_is_sent_news_under_the_key_that_it_knows(release, upgraded):
    # The recorded device has gone, so one that is listening takes over its row.
    device = upgraded.push_service.device()
    upgraded.site.sql(
        "UPDATE notifications_subscription SET endpoint = ?, p256dh = ?, auth = ?",
        *(device.endpoint, *device.subscription["keys"].values()),
    )

    upgraded.site.visitor().join(release.subscriber["invitation"], name="Fay")

    assert device.titles(at_least=1) == ["Fay has joined your game"]
    known = release.answers["stranger", "GET /api/push"]["json"]["key"]
    assert device.deliveries[0].vapid()[0] == known


def test_nothing_in_the_openapi_document_is_lost(release, upgraded):
    old = json.loads((release.folder / "openapi.json").read_text())
    # The changelog has the step: with a room's scores hidden, these are null for other members.
    result = old["components"]["schemas"].get("ResultState", {}).get("properties", {})
    for field in result.keys() & {"steps", "hints", "finished", "reached"}:
        result[field] = {"anyOf": [result[field], {"type": "null"}]}

    new = upgraded.visitors["stranger"].get("/api/openapi.json").json()

    assert list(losses.in_openapi(old, new)) == []
