"""Every route and socket command, tried as each kind of visitor."""

import datetime as dt
import re

import pytest
from django.contrib import admin
from django.test import Client
from django.urls import URLResolver, get_resolver, resolve, reverse
from django.utils import timezone

from games.engine.commands import Resign
from games.pages.previews.pictures import Picture
from games.play.messages import _COMMANDS
from games.players.models import Player
from games.puzzles.models import Puzzle
from tests.support.classic import connected
from tests.support.site import ADMIN_PASSWORD
from tests.support.stored_games import command, open_game, post

# A stranger has no cookie, a watcher is a guest with no seat, and the rest have accounts.
ROLES = ("stranger", "watcher", "opponent", "owner", "staff")
ANYONE = (200,) * 5
ACCOUNTS = (302, 302, 200, 200, 200)
STAFF = (302, 302, 302, 302, 200)
NEEDS_MAIL = (404,) * 5
HOST = (403, 403, 403, 200, 403)

ROUTES = {
    **dict.fromkeys(
        [
            *(
                "/",
                "/about",
                "/privacy",
                "/healthz",
                "/solver",
                "/play",
                "/teach",
                "/practice",
                "/challenge/cat/dog",
            ),
            *("/daily", "/daily/archive", "/daily/{today}", "/api/daily", "/api/openapi.json"),
            *("/lobby", "/match/duel", "/leaderboard", "/players/owner"),
            *("/games/{game}", "/games/{game}/qr.svg", "/api/games/{game}"),
            *("/games/{over}/review", "/games/{over}/route", "/api/solve?start=cat&target=dog"),
            *("/packs", "/packs/kitchen", "/api/packs", "/worksheet", "/api/words/cat"),
            *("/install", "/manifest.webmanifest", "/service-worker.js", "{picture}"),
            *("POST /api/me", "POST /api/daily/attempt", "POST /api/words/suggest"),
        ],
        ANYONE,
    ),
    **dict.fromkeys(["/notifications", "/api/push", "/api/push/subscription"], ANYONE),
    **dict.fromkeys(["POST /notifications", "POST /inbox/clear"], (302,) * 5),
    **dict.fromkeys(["POST /api/push/subscribe", "POST /api/push/unsubscribe"], (400,) * 5),
    **dict.fromkeys(
        ["/language", "/practice/choose", "/api/practice", "POST /api/practice"], ANYONE
    ),
    "/api/push/renewal": ANYONE,
    **dict.fromkeys(["POST /api/push/renewal", "POST /api/inbox/seen"], (400,) * 5),
    "/api/": (404,) * 5,
    "/daily/{yesterday}/result": (404, 404, 404, 200, 404),
    "POST /api/games": (201,) * 5,
    "POST /api/games/{game}/join": (409, 409, 200, 200, 409),
    "POST /api/games/{game}/finish": (403, 403, 400, 400, 403),
    # The owner hosts the room, and the opponent is in it.
    **dict.fromkeys(
        ["/join", "/rooms/{room}", "/rooms/{room}/qr.svg", "/api/rooms/{room}"], ANYONE
    ),
    **dict.fromkeys(["/rooms/{room}/screen", "/rooms/{room}/results.csv"], HOST),
    **dict.fromkeys(
        [f"{path}/{{climb}}" for path in ("/games", "/api/games")], (404, 404, 200, 404, 404)
    ),
    "POST /api/rooms": (201,) * 5,
    "POST /api/games/{solo}/challenge": HOST,
    "POST /api/rooms/{room}/rounds": (403, 403, 403, 201, 403),
    "POST /api/rooms/{room}/play": (403, 403, 200, 200, 403),
    **{
        f"POST /api/rooms/{{room}}/{action}": HOST
        for action in ("end", "podium", "settings", "members/{member}")
    },
    **dict.fromkeys(["/rooms/{room}/report", "/rooms/{room}/passes"], HOST),
    "/rooms/{room}/ladders/1": (302,) * 5,
    "POST /api/rooms/{room}/afresh": HOST,
    "POST /api/rooms/{room}/assign": (400,) * 5,
    "POST /api/rooms/{room}/due": (403, 403, 403, 400, 403),
    **{
        f"POST /api/rooms/{{room}}/assignments/1/{action}": (403, 403, 403, 404, 403)
        for action in ("pack", "delete")
    },
    "POST /api/rooms/{room}/join": ANYONE,
    **{f"POST /api/rooms/{{room}}/{action}": (400,) * 5 for action in ("hand-over", "seen")},
    "POST /api/rooms/{room}/leave": (200, 200, 200, 400, 200),
    "POST /api/rooms/{other_room}/close": (403, 403, 403, 200, 404),
    # The owner has made the pack. Nobody else, not even staff, can change it while it is unlisted.
    **dict.fromkeys(
        ["/packs/new", "/packs/{pack}", "/packs/{pack}/1", "/api/packs/{pack}", "/api/patterns"],
        ANYONE,
    ),
    **dict.fromkeys(["/packs/{pack}/edit", "/packs/{pack}/pack.xlsx"], HOST),
    **dict.fromkeys(["POST /api/packs", "POST /api/packs/{pack}/copy"], (201,) * 5),
    "POST /api/packs/{pack}": (403, 403, 403, 400, 403),
    "POST /api/packs/{pack}/play": ANYONE,
    "POST /api/packs/{pack}/delete": (403, 403, 403, 200, 404),
    **dict.fromkeys(["POST /api/chains", "POST /api/pack-editor/between"], (400,) * 5),
    **dict.fromkeys(["POST /api/pack-editor/read", "POST /api/pack-editor/check"], ANYONE),
    "/account": ACCOUNTS,
    "/account/password": ACCOUNTS,
    "/account/delete": ACCOUNTS,
    "/account/delete-guest": (302, 200, 302, 302, 302),
    "/account/data": (302, 200, 200, 200, 200),
    "/account/sign-up": ANYONE,
    "/account/sign-in": ANYONE,
    "/account/email": NEEDS_MAIL,
    "/account/email/x": NEEDS_MAIL,
    "POST /account/app-session": (204,) * 5,
    "/account/reset": NEEDS_MAIL,
    "/account/reset/x/y": NEEDS_MAIL,
    "/admin/": STAFF,
    "POST /account/sign-out": (302,) * 5,
}


@pytest.fixture
def world(db):
    """A client for each role, and the values that the routes name."""
    clients = {role: Client() for role in ROLES}
    players = {name: Player.objects.create(username=name) for name in ("opponent", "owner")}
    players["staff"] = Player.objects.create_superuser("staff")
    for name, player in players.items():
        clients[name].force_login(player)
    post(clients["watcher"], "/api/me")

    today = timezone.localdate()
    yesterday = today - dt.timedelta(1)
    Puzzle(start="fire", target="wood", date=yesterday).save()
    seats = {1: players["owner"], 2: players["opponent"]}
    game, over = open_game("duel", players=seats), open_game("coop", players=seats)
    attempt = post(clients["owner"], "/api/daily/attempt", date=str(yesterday)).json()["id"]
    solo = open_game("solo", players={1: players["owner"]})
    room = post(clients["owner"], "/api/rooms").json()["code"]
    member = post(clients["opponent"], f"/api/rooms/{room}/join").json()["you"]
    post(clients["owner"], f"/api/rooms/{room}/rounds", start="lead", target="gold")
    climb = post(clients["opponent"], f"/api/rooms/{room}/play").json()["id"]
    for ended in (over, attempt, solo, climb):
        command(ended, 1, Resign())
    values = {"game": game, "over": over, "today": today, "yesterday": yesterday}
    values["other_room"] = post(clients["owner"], "/api/rooms").json()["code"]
    puzzles = [{"words": ["cap", "clap", "clip"]}]
    values["pack"] = post(clients["owner"], "/api/packs", puzzles=puzzles).json()["slug"]
    values["picture"] = Picture("Duel", "cat", "dog").path
    return clients, values | {"solo": solo, "room": room, "member": member, "climb": climb}


def patterns(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern)
        yield from patterns(entry, route) if isinstance(entry, URLResolver) else [route]


def test_every_route_answers_each_role_as_it_should(world):
    clients, values = world
    answers, reached = {}, set()
    for route in ROUTES:
        method, _, path = route.format(**values).rpartition(" ")
        reached.add(resolve(path.partition("?")[0]).route)
        statuses = []
        for role, client in clients.items():
            client = Client() if role == "stranger" else client
            answer = post(client, path, word="zorp") if method else client.get(path)
            statuses.append(answer.status_code)
        answers[route] = tuple(statuses)
    assert answers == ROUTES
    assert {
        route for route in patterns(get_resolver()) if not route.startswith("admin/")
    } <= reached


def test_every_admin_route_turns_away_all_but_staff(world):
    clients, _ = world
    routes = {route for route in patterns(get_resolver()) if route.startswith("admin/")}
    paths = {"/" + re.sub(r"\(\?P<\w+>[^)]*\)|<[^>]+>", "1", route).strip("^$") for route in routes}
    for path in paths - {"/admin/login/", "/admin/logout/"}:
        for role in ROLES[:-1]:
            for ask in (clients[role].get, clients[role].post):
                assert ask(path).url.startswith("/admin/login/"), (role, path)
    for model in admin.site._registry:
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        assert clients["staff"].get(listing).status_code == 200


def test_a_private_game_is_shown_only_to_its_players(world):
    clients, values = world
    for role, client in clients.items():
        client.post("/inbox/clear", {"game": values["over"]})
        pages = "".join(client.get(path).text for path in ("/", "/lobby", "/players/owner"))
        assert (values["game"] in pages) == (role in ("owner", "opponent")), role
        assert (values["over"] in pages) == (role == "owner"), role


# For the owner, who is to move in a fresh Co-op, and for the opponent. None is success.
COMMANDS = {
    "move": (None, "not_your_turn"),
    "undo": ("not_allowed", "not_allowed"),
    "hint": (None, "not_your_turn"),
    "offer_tie": ("not_allowed", "not_allowed"),
    "decline_tie": ("not_allowed", "not_allowed"),
    "abandon": ("not_allowed", "not_allowed"),
    "cancel": ("not_allowed", "not_allowed"),
    "rematch": ("not_allowed", "not_allowed"),
    "look": (None, None),
    "resign": (None, "not_playing"),
}


def test_every_socket_command_answers_each_role_as_it_should(site):
    assert COMMANDS.keys() == _COMMANDS.keys()
    stranger, watcher, opponent, owner, staff = visitors = [site.visitor() for _ in ROLES]
    watcher.post("/api/me")
    site.make_admin("overseer")
    token = staff.http.cookies["csrftoken"]
    form = {"username": "overseer", "password": ADMIN_PASSWORD, "csrfmiddlewaretoken": token}
    assert staff.http.post("/admin/login/", data=form).status_code == 302

    for kind, (for_owner, for_opponent) in COMMANDS.items():
        game = owner.make_game(mode="coop", start="cat", target="dog")
        opponent.join(game)
        with connected(game, *visitors) as sockets:
            order = [0, 1, 4, 3, 2] if kind == "resign" else [0, 1, 4, 2, 3]
            codes = {n: sockets[n].ask(kind, after="cat", word="cot").get("code") for n in order}
        expected = ["not_a_player", "not_a_player", for_opponent, for_owner, "not_a_player"]
        assert [codes[n] for n in range(5)] == expected, kind
    assert stranger.state(game)["you"] is None
