"""Safari, and an app that was installed with a copy of its cookies."""

import json
from copy import deepcopy

import pytest
from django.test import Client

from games.notifications.models import Subscription
from games.players.models import Player
from games.players.moderation import ban
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import post

pytestmark = pytest.mark.django_db

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X)"}
FORM = dict.fromkeys(["password", "password1", "password2"], PASSWORD) | {"guest_play": "keep"}


@pytest.fixture
def safari():
    return Client(headers=IPHONE)


def copy_of(browser):
    copy = Client(headers=IPHONE)
    copy.cookies = deepcopy(browser.cookies)
    return copy


def install(browser, endpoint=""):
    app = copy_of(browser)
    assert app.post("/account/app-session", {"endpoint": endpoint}).status_code == 204
    return app


def who(client):
    answer = client.get("/account/data")
    return (
        json.loads(answer.getvalue())["player"]["username"] if answer.status_code == 200 else None
    )


@pytest.mark.parametrize("leaver", ["safari", "app"])
def test_signing_out_ends_only_its_own_session_and_reminder(safari, ada, leaver):
    safari.force_login(ada)
    clients = {"safari": safari}
    session = safari.session
    made = [ada.subscriptions.create(endpoint=name) for name in ("safari", "app")]
    session["push_subscriptions"] = [each.pk for each in made]
    session.save()
    clients["app"] = install(safari, "app")
    old_cookie = copy_of(clients[leaver])

    clients.pop(leaver).post("/account/sign-out")

    [(name, other)] = clients.items()
    assert (who(other), who(old_cookie)) == ("ada", None)
    assert Subscription.objects.get().endpoint == name


@pytest.mark.parametrize("where", range(3))
def test_a_guest_who_signs_up_in_one_is_that_account_in_all(safari, where):
    game = post(safari, "/api/games").json()["id"]
    clients = [safari, install(safari), install(safari)]
    assert "signed in both in Safari and" in clients[where].get("/account/sign-up").text

    clients[where].post("/account/sign-up", FORM | {"username": "bo"})

    for client in clients:
        assert (who(client), client.get(f"/api/games/{game}").json()["you"]) == ("bo", 1)


def test_an_older_account_takes_its_password_in_each(safari, ada):
    post(safari, "/api/games")

    install(safari).post("/account/sign-in", FORM | {"username": "ada"})

    assert who(safari) is None
    assert "are now in your account" in safari.get("/").text


def test_nobody_is_signed_in_elsewhere_without_being_told(safari):
    post(safari, "/api/me")
    app = install(safari)

    app.post("/account/sign-up", {"username": "bo", "password1": PASSWORD, "password2": PASSWORD})

    assert (who(app), who(safari)) == ("bo", None)


def test_a_guest_who_is_left_behind_plays_on_in_the_other(safari):
    post(safari, "/api/games")
    guest = who(safari)

    install(safari).post("/account/sign-up", FORM | {"username": "bo", "guest_play": "leave"})

    assert who(safari) == guest


def test_half_a_session_kept_from_a_school_computer_gains_no_account(client):
    post(client, "/api/games")
    kept = install(client)

    client.post("/account/sign-up", FORM | {"username": "bo"})

    assert (who(client), who(kept)) == ("bo", None)


def test_an_app_gets_one_session_and_only_apples_devices_ask(safari, client, ada):
    safari.force_login(ada)
    app = install(safari)
    assert install(app).session.session_key == app.session.session_key
    app.post("/account/sign-up", FORM | {"username": "bo"})

    asks = ["site/own-session" in each.get("/").text for each in (safari, app, client)]

    assert (asks, who(safari)) == ([True, False, False], "ada")


def test_a_ban_comes_along(safari):
    post(safari, "/api/me")
    ban(Player.objects.get())

    assert post(install(safari), "/api/me").status_code == 403
