"""Moderating rooms."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from games.players.models import Player
from tests.curation.support import inputs_on
from tests.rooms.support import AT_PAR, committed, joined, refusal

ROOMS = "/admin/rooms/room/"


def staff(permissions):
    player, client = Player.objects.create(username="moderator", is_staff=True), Client()
    player.user_permissions.set(permissions.filter(content_type__app_label="rooms"))
    client.force_login(player)
    return client


@pytest.fixture
def moderator(db):
    return staff(Permission.objects.all())


@pytest.fixture
def open_form(moderator, host):
    """Opens the room's page, and gives a function that saves it with some changes."""

    def open_():
        address = f"{ROOMS}{host.code}/change/"
        form = inputs_on(moderator.get(address))

        def save(changes):
            with committed():
                return moderator.post(address, form | changes, follow=True)

        return save

    return open_


def test_a_room_is_found_by_its_code_title_or_a_members_name(moderator, host, ada, bo):
    for query in (host.code.lower(), "4B", "ada"):
        [room] = moderator.get(ROOMS, {"q": query}).context["cl"].result_list
        assert (room.pk, room.present) == (host.code, 2)
    assert moderator.get(f"{ROOMS}add/").status_code == 403


def test_a_moderator_retitles_and_locks_a_room_and_renames_and_removes_members(
    open_form, host, ada, bo
):
    host.start()
    bo.begin()
    version = ada.state()["version"]

    open_form()(
        {"title": "Calm", "locked": "on", "members-0-name": "Pupil", "members-1-removed": "on"}
    )

    state = ada.state()
    assert (state["title"], state["locked"], ada.points()) == ("Calm", True, {"Pupil": 0})
    assert state["version"] > version
    assert (refusal(bo.ask("join")), bo.ending()) == ((403, "removed"), "timeout")

    open_form()({})  # with no box ticked
    assert (ada.state()["locked"], bo.state()["you"]) == (False, bo.id)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"members-0-name": "BO"}, "Someone in this room has that name"),
        ({"members-0-name": "shit"}, "could offend"),
        ({"title": ""}, "This field is required"),
    ],
)
def test_a_moderator_keeps_to_the_rules_for_names(open_form, host, ada, bo, changes, complaint):
    assert complaint in open_form()(changes).text
    assert (host.points(), host.state()["title"]) == ({"Ada": 0, "Bo": 0}, "Class 4B")


def test_a_form_left_open_undoes_nothing_that_has_happened_since(open_form, host, ada, bo):
    host.start()
    save = open_form()
    ada.begin().play(*AT_PAR)
    host.do("settings", title="Year 5", locked=True)
    host.change(bo, name="Boris", removed=True)
    host.start()

    save({"members-0-name": "Pupil"})

    assert (ada.state()["title"], ada.state()["locked"]) == ("Year 5", True)
    assert (ada.points(), host.points()) == ({"Pupil": 10}, {"Pupil": 10, "Boris": 0})


def test_a_form_left_open_is_saved_though_members_have_come_and_gone(open_form, host, ada, bo):
    save = open_form()
    ada.do("leave")
    joined(host, "Cy")

    page = save({"members-1-name": "Pupil"})

    assert (page.status_code, host.points()) == (200, {"Pupil": 0, "Cy": 0})


def test_the_history_keeps_no_name_that_its_owner_could_not_delete(open_form, host):
    joined(host, "Zelda")

    open_form()({"members-0-removed": "on"})

    message = LogEntry.objects.get().get_change_message()
    assert ("Removed" in message, "Zelda" in message) == (True, False)


@pytest.mark.parametrize("from_the_list", [False, True])
def test_a_moderator_deletes_a_room_which_ends_its_games(moderator, host, ada, from_the_list):
    host.start()
    ada.begin().play("cot")
    address, form = f"{ROOMS}{host.code}/delete/", {"post": "yes"}
    if from_the_list:
        address = f"{ROOMS}?q=ada"
        form |= {"action": "delete_selected", "_selected_action": host.code}

    with committed():
        assert moderator.post(address, form).status_code == 302

    assert refusal(ada.get(f"/api/rooms/{host.code}")) == (404, "not_found")
    assert ada.ending() == "timeout"
    for path in ("/challenge/cat/dog", f"/games/{ada.game}"):  # neither leads to the room
        assert ada.get(path).status_code == 200


def test_staff_change_only_what_their_permissions_name(host, ada):
    client = staff(Permission.objects.filter(codename__in=["change_room", "view_member"]))
    address = f"{ROOMS}{host.code}/change/"
    changes = {"title": "Calm", "members-0-name": "Eve", "members-0-removed": "on"}

    assert client.post(address, inputs_on(client.get(address)) | changes).status_code == 302

    assert (ada.state()["title"], ada.points()) == ("Calm", {"Ada": 0})
    assert client.post(f"{ROOMS}{host.code}/delete/", {"post": "yes"}).status_code == 403
