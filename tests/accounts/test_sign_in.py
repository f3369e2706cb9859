"""Signing up, signing in, wrong passwords and resets."""

import re
import socket
from datetime import timedelta
from email import message_from_bytes, policy
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from django.test import Client

from games.curation.models import Suggestion
from games.players.models import Player
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.site import Site
from tests.support.stored_games import post
from tests.support.waiting import free_port, wait_until

pytestmark = pytest.mark.django_db


def sign_up(client, username, password=PASSWORD):
    form = {"username": username, "password1": password, "password2": password}
    return client.post("/account/sign-up", form | {"guest_play": "keep"})


def sign_in(username="ada", password=PASSWORD, path="/account/sign-in", address="127.0.0.1"):
    return Client(REMOTE_ADDR=address).post(path, {"username": username, "password": password})


def test_a_guest_who_signs_up_keeps_games_and_suggestions(client):
    game = post(client, "/api/games").json()["id"]
    post(client, "/api/words/suggest", word="zzyzx")

    assert sign_up(client, "Bo").url == "/players/Bo"

    assert client.get(f"/api/games/{game}").json()["players"][0]["name"] == "Bo"
    assert Suggestion.objects.get().players.get() == Player.objects.get()
    assert sign_in("bO").status_code == 302


def test_a_second_tap_on_sign_up_signs_in_to_the_one_account(client, time_machine):
    game, second_tap = post(client, "/api/games").json()["id"], Client()
    second_tap.cookies.load({"sessionid": client.cookies["sessionid"].value})
    sign_up(client, "bo")

    assert sign_up(second_tap, "bo").url == "/players/bo"

    assert second_tap.get(f"/api/games/{game}").json()["you"] == 1
    assert Player.objects.count() == 1
    assert "username" in sign_up(Client(), "bo", "another long password").context["form"].errors
    time_machine.move_to(Player.objects.get().date_joined + timedelta(seconds=61))
    assert "username" in sign_up(Client(), "bo").context["form"].errors


def test_signing_up_again_is_no_way_round_the_limit_on_guesses():
    sign_up(Client(), "bo")
    for guess in range(5):
        sign_up(Client(), "bo", f"wrong guess {guess}")

    assert sign_up(Client(), "bo").status_code == 200


@pytest.mark.parametrize(
    ("username", "password"),
    [*((name, PASSWORD) for name in ("ADA", "аda", "..", "hard_bot", "a_wop")), ("bo", "password")],
)
def test_a_bad_username_or_password_makes_no_account(client, ada, username, password):
    assert sign_up(client, username, password).context["form"].errors
    assert Player.objects.get() == ada


@pytest.mark.parametrize("path", ["/account/sign-in", "/admin/login/"])
def test_wrong_passwords_slow_only_that_name_at_that_address(ada, time_machine, path):
    time_machine.move_to(ada.date_joined, tick=False)
    Player.objects.update(is_staff=True)
    for _ in range(5):
        assert "Too many" not in sign_in("Ada", "wrong", path).text

    assert "Too many wrong passwords" in sign_in(path=path).text
    assert sign_in(path=path, address="127.0.0.2").status_code == 302
    time_machine.shift(31)
    assert sign_in(path=path).status_code == 302


def test_a_classroom_of_typos_locks_nobody_out(ada):
    for attempt in range(60):
        sign_in(f"pupil{attempt // 2}", "wrong")

    assert sign_in().status_code == 302


def test_changing_the_password_takes_the_old_one(as_ada):
    new = {"new_password1": "another way up", "new_password2": "another way up"}
    assert as_ada.post("/account/password", new | {"old_password": "wrong"}).status_code == 200
    assert as_ada.post("/account/password", new | {"old_password": PASSWORD}).status_code == 302

    assert as_ada.get("/account").status_code == 200
    assert sign_in(password="another way up").status_code == 302


def test_without_mail_no_reset_is_offered(client):
    assert "/account/reset" not in client.get("/account/sign-in").text
    assert "ask whoever runs it" in sign_in(password="forgotten").text
    for path in ("/account/reset", "/account/email", "/account/email/an-old-link"):
        page = client.get(path)
        assert (page.status_code, "This site sends no email" in page.text) == (404, True)


@pytest.fixture
def mail_server():
    letters = []

    async def receive(server, session, envelope):
        letters.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    server = Controller(SimpleNamespace(handle_DATA=receive), "127.0.0.1", free_port())
    server.start()
    yield f"smtp://127.0.0.1:{server.port}", letters
    server.stop()


def submit(visitor, path, **form):
    form["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    return visitor.http.post(path, data=form, follow_redirects=True)


@pytest.mark.slow
def test_a_password_is_reset_by_a_mailed_link_that_works_once(tmp_path, mail_server):
    url, letters = mail_server
    public = "http://ladder.example.org"
    name = 'Zoë\'s <Rungs>, "A" & B'
    with Site(
        tmp_path / "site", LADDER_EMAIL_URL=url, LADDER_PUBLIC_URL=public, LADDER_SITE_NAME=name
    ) as site:
        old, new = site.visitor(), site.visitor()
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        submit(old, "/account/sign-up", username="ada", email="ada@example.org", **passwords)
        wait_until(lambda: letters)
        submit(old, re.search(rf"{public}(/\S+)", letters.pop().get_content())[1])
        for address in ("nobody@example.org", "ada@example.org"):
            assert "on its way" in submit(new, "/account/reset", email=address).text

        wait_until(lambda: letters)
        [letter] = letters
        assert letter["From"].addresses[0].display_name == name
        # An encoded subject is folded onto its own line, and Python's parser keeps that indent.
        assert letter["Subject"].removeprefix(" ") == f"Reset your {name} password"
        assert f"ada on {name}." in letter.get_content()
        link = re.search(rf"{public}(/\S+)", letter.get_content())[1]
        form = new.get(link).headers["Location"]
        submit(new, form, new_password1="another way up", new_password2="another way up")

        submit(new, "/account/sign-in", username="ada", password="another way up")
        assert (new.get("/account").status_code, old.get("/account").status_code) == (200, 302)
        assert "has been used" in old.get(link).text


@pytest.mark.slow
def test_a_silent_mail_server_holds_up_no_page_and_costs_one_line_in_the_log(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with Site(tmp_path / "site", LADDER_EMAIL_URL=url) as site:
            ada, passwords = site.visitor(), {"password1": PASSWORD, "password2": PASSWORD}
            submit(ada, "/account/sign-up", username="ada", email="ada@example.org", **passwords)
            assert "Failed" not in site.log.read_text()
            silent.accept()[0].close()
            wait_until(lambda: "confirmation email to 1: SMTPServerDis" in site.log.read_text())
            site.sql("UPDATE players_player SET email = unconfirmed_email")

            answer = submit(site.visitor(), "/account/reset", email="ada@example.org")

            assert "on its way" in answer.text
            assert "reset email" not in site.log.read_text()
            silent.accept()[0].close()
            wait_until(lambda: "reset email to 1: SMTPServerDisconnected" in site.log.read_text())
