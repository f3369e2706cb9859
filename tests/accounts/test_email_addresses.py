"""A new address resets no password until its owner has confirmed it."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.forms import PasswordResetForm
from django.test import Client

from games.players.models import Player
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.stored_games import downloaded
from tests.support.waiting import wait_until

OLD, NEW = "ada@example.org", "new@example.org"


@pytest.fixture
def link_from(db, settings, mailoutbox, django_capture_on_commit_callbacks):
    """Sends a form, and returns the path in the mail that it causes."""
    settings.EMAIL_HOST = "localhost"

    def send(client, path="/account/email", **form):
        with django_capture_on_commit_callbacks(execute=True):
            assert client.post(path, {"old_password": PASSWORD, **form}).status_code == 302
        wait_until(lambda: mailoutbox)
        mail = mailoutbox.pop()
        assert mail.to == [form["email"]]
        return urlsplit(re.search(r"http\S+", mail.body)[0]).path

    return send


def resets(address):
    return [player.username for player in PasswordResetForm().get_users(address)]


def test_the_link_confirms_only_for_the_account_that_asked(link_from, as_ada):
    bo, stranger, passwords = Client(), Client(), {"password1": PASSWORD, "password2": PASSWORD}
    link = link_from(bo, "/account/sign-up", username="bo", email=NEW, **passwords)
    link_from(as_ada, email=NEW)

    assert stranger.post(link).url.startswith("/account/sign-in")
    assert "is not for the account" in as_ada.post(link).text
    assert NEW in bo.get(link).text
    assert resets(NEW) == []

    for _ in range(2):
        assert "is confirmed" in bo.post(link, follow=True).text
    assert resets(NEW) == ["bo"]


def test_the_old_address_serves_until_the_new_one_is_confirmed(link_from, as_ada):
    link = link_from(as_ada, email=NEW)
    data = downloaded(as_ada)["player"]
    assert (data["email"], data["unconfirmed_email"]) == (OLD, NEW)
    assert NEW in as_ada.get("/account").text
    assert (resets(OLD), resets(NEW)) == (["ada"], [])

    as_ada.post(link)

    assert (resets(OLD), resets(NEW)) == ([], ["ada"])


def test_a_link_ends_with_a_correction_or_after_three_days(link_from, as_ada, time_machine):
    mistyped, link = link_from(as_ada, email="nwe@example.org"), link_from(as_ada, email=NEW)

    assert "has run out" in as_ada.post(mistyped).text
    time_machine.move_to(Player.objects.get().date_joined + timedelta(days=3, minutes=1))
    assert "has run out" in as_ada.post(link).text
    assert resets(OLD) == ["ada"]


@pytest.mark.parametrize("path", ["/account/email", "/account/delete"])
def test_removing_takes_both_addresses(link_from, as_ada, path):
    link_from(as_ada, email=NEW)

    as_ada.post(path, {"old_password": PASSWORD, "email": ""})

    assert Player.objects.values_list("email", "unconfirmed_email").get() == ("", None)


def test_an_address_typed_in_the_admin_waits_too(link_from, admin_client, as_ada, ada):
    page = f"/admin/players/player/{ada.pk}/change/"
    link = link_from(admin_client, page, username="ada", is_active="on", email=NEW)
    assert NEW in admin_client.get(page).text
    admin_client.post(link)
    assert (resets(OLD), resets(NEW)) == (["ada"], [])

    as_ada.post(link)

    assert resets(NEW) == ["ada"]


def test_so_does_a_new_superusers(db):
    boss = Player.objects.create_superuser("boss", NEW, PASSWORD)

    assert (resets(NEW), boss.unconfirmed_email) == ([], NEW)


def test_without_mail_the_admin_says_so_and_the_address_waits(admin_client, ada):
    page = f"/admin/players/player/{ada.pk}/change/"
    assert "This site sends no email" in admin_client.get(page).text

    admin_client.post(page, {"username": "ada", "is_active": "on", "email": NEW})

    ada.refresh_from_db()
    assert (ada.email, ada.unconfirmed_email) == (OLD, NEW)
