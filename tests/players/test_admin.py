"""Players in the admin."""

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from games.players.models import Player
from tests.curation.support import inputs_on
from tests.support.classic import puzzle

PLAYERS = "/admin/players/player/"


@pytest.fixture
def game(client, db):
    return client.post("/api/games", puzzle(name="<b>Zoë"), "application/json").json()


@pytest.fixture
def guest(game):
    return Player.objects.get(is_guest=True)


def test_guests_are_listed_and_found_by_name(admin_client, guest):
    page = admin_client.get(PLAYERS, {"q": "Zoë"})

    assert list(page.context["cl"].result_list) == [guest]
    assert "&lt;b&gt;Zoë" in page.text
    assert "&lt;b&gt;Zoë" in admin_client.get(f"{PLAYERS}{guest.pk}/change/").text


def test_a_new_name_reaches_the_players_games(admin_client, client, game, guest):
    form = {"name": "Ada", "username": guest.username, "is_active": "on"}

    assert admin_client.post(f"{PLAYERS}{guest.pk}/change/", form).status_code == 302

    state = client.get(f"/api/games/{game['id']}").json()
    assert state["players"][0]["name"] == "Ada"
    assert state["version"] > game["version"]


def test_a_deactivated_guest_is_no_longer_recognised(admin_client, client, game, guest):
    admin_client.post(f"{PLAYERS}{guest.pk}/change/", {"name": "Ada", "username": guest.username})

    assert client.get(f"/api/games/{game['id']}").json()["you"] is None


def test_a_page_left_open_does_not_lift_a_ban(admin_client, guest):
    address = f"{PLAYERS}{guest.pk}/change/"
    form = inputs_on(admin_client.get(address)) | {"is_active": "on"}
    Player.objects.filter(pk=guest.pk).update(is_active=False)

    admin_client.post(address, form | {"name": "Ada"})
    guest.refresh_from_db()
    assert (guest.name, guest.is_active) == ("Ada", False)

    admin_client.post(address, inputs_on(admin_client.get(address)) | {"is_active": "on"})
    guest.refresh_from_db()
    assert guest.is_active


def test_an_account_can_be_added(admin_client):
    form = {"username": "curator", "password1": "a long way up", "password2": "a long way up"}

    assert admin_client.post(f"{PLAYERS}add/", form).status_code == 302

    assert Player.objects.get(username="curator", is_guest=False).check_password("a long way up")


@pytest.mark.parametrize("username", ["@boss", "hardbot", "..", "Аda", "a+b", "Hitler", "x" * 31])
def test_a_username_given_in_the_admin_obeys_the_rules(admin_client, guest, username):
    passwords = {"password1": "a long way up", "password2": "a long way up"}
    added = admin_client.post(f"{PLAYERS}add/", {"username": username, **passwords})
    form = {"name": "Ada", "username": username, "is_active": "on"}
    changed = admin_client.post(f"{PLAYERS}{guest.pk}/change/", form)

    for page in (added, changed):
        assert list(page.context["adminform"].form.errors) == ["username"]


@pytest.mark.parametrize("name", ["@boss", "Hard bot", "Big Cock", "ADMIN", "аdmin"])
def test_so_does_a_display_name(admin_client, guest, name):
    form = {"name": name, "username": guest.username, "is_active": "on"}
    page = admin_client.post(f"{PLAYERS}{guest.pk}/change/", form)

    assert list(page.context["adminform"].form.errors) == ["name"]


def test_a_username_cannot_be_taken_in_another_case(admin_client, guest):
    form = {"username": "ADMIN", "password1": "a long way up", "password2": "a long way up"}

    for page in ("add/", f"{guest.pk}/change/"):
        assert admin_client.post(PLAYERS + page, form).context["errors"]


@pytest.mark.parametrize(
    ("username", "name"), [("ada@example.org", ""), ("Shithead", ""), ("ada", "Shithead")]
)
def test_a_name_from_before_a_rule_does_not_stop_other_changes(admin_client, username, name):
    player = Player.objects.create_user(username, name=name)

    admin_client.post(f"{PLAYERS}{player.pk}/change/", {"username": username, "name": name})

    banned = Player.objects.banned().get()
    assert (banned.username, banned.name) == (username, name)


def test_a_player_with_games_cannot_be_deleted(admin_client, guest):
    page = admin_client.post(f"{PLAYERS}{guest.pk}/delete/", {"post": "yes"})

    assert page.context["protected"] == ["The games of <b>Zoë. Ban them instead."]
    assert "<b>Zoë" not in page.text
    assert not page.context["perms_lacking"]
    assert Player.objects.filter(pk=guest.pk).exists()


def test_a_moderator_can_rename_but_gains_no_access(admin_user, guest):
    moderator = Player.objects.create_user("moderator", is_staff=True)
    moderator.user_permissions.add(Permission.objects.get(codename="change_player"))
    staff = Client()
    staff.force_login(moderator)
    form = {"name": "Ada", "username": guest.username, "is_active": "on", "is_superuser": "on"}

    staff.post(f"{PLAYERS}{guest.pk}/change/", form)

    guest.refresh_from_db()
    assert (guest.name, guest.is_superuser) == ("Ada", False)
    assert staff.post(f"{PLAYERS}{admin_user.pk}/change/", form).status_code == 403
    assert staff.get(f"{PLAYERS}{guest.pk}/password/").status_code == 403
