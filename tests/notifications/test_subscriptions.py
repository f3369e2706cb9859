"""Which subscriptions are accepted, and when they end."""

import pytest

from games.notifications.models import Subscription
from games.players.models import Player
from games.players.moderation import ban
from tests.notifications.support import SERVICE, subscribed
from tests.rooms.support import Person, refusal
from tests.support.push_service import Device, decoded, encoded, public_key
from tests.support.stored_games import downloaded

PASSWORD = "correct horse battery"


def endpoints(player=None):
    return {
        each.endpoint for each in (player.subscriptions if player else Subscription.objects).all()
    }


def ask(person, **fields):
    return person.post("/api/push/subscribe", **Device(SERVICE).subscription | fields)


@pytest.fixture
def account(db):
    return Player.objects.create_user("cy", password=PASSWORD)


def sign_in(person, username="cy", **fields):
    fields = {"guest_play": "keep", "username": username, "password": PASSWORD} | fields
    assert person.client.post("/account/sign-in", fields).status_code == 302


def test_the_key_is_a_p256_point_that_follows_the_secret_key(client, settings, db):
    key = client.get("/api/push").json()["key"]

    assert len(decoded(key)) == 65
    public_key(decoded(key))
    assert client.get("/api/push").json() == {"key": key}
    settings.SECRET_KEY = "another"
    assert client.get("/api/push").json() != {"key": key}


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-_",
        "https://fcm.googleapis.com:443/wp/a",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB",
        "https://web.push.apple.com/QGuQyavXutnMH",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b%3d",
        "http://127.0.0.1:9000/a",
    ],
)
def test_a_known_or_listed_service_is_accepted(db, settings, endpoint):
    settings.LADDER_PUSH_ORIGINS = ["http://127.0.0.1:9000"]

    assert ask(Person("Ada"), endpoint=endpoint).status_code == 200
    assert endpoints() == {endpoint}


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/" + "a" * 3000,
        "http://127.0.0.1:90001/a",
        "http://127.0.0.1:9000.example.org/a",
        "",
    ],
)
def test_any_other_endpoint_is_refused_and_makes_no_guest(db, settings, endpoint):
    settings.LADDER_PUSH_ORIGINS = ["http://127.0.0.1:9000"]

    answer = ask(Person("Ada"), endpoint=endpoint)

    assert refusal(answer) == (400, "bad_request")
    assert answer.json()["message"].startswith("endpoint: ")
    assert not Player.objects.filter(is_guest=True).exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("p256dh", encoded(b"\4" + bytes(64))),
        ("p256dh", "é"),
        ("auth", encoded(bytes(15))),
        ("daily_at", "24:00"),
        ("daily_at", "8am"),
        ("time_zone", "Mars/Olympus"),
        ("time_zone", "../../etc/passwd"),
        ("time_zone", "Europe"),
        ("time_zone", "\0"),
    ],
)
def test_a_refusal_names_the_field_at_fault(db, name, value):
    keys = Device(SERVICE).subscription["keys"]

    answer = ask(Person("Ada"), **{"keys": keys | {name: value}} if name in keys else {name: value})

    assert refusal(answer) == (400, "bad_request")
    assert answer.json()["message"].startswith(f"{name}: must be")


def test_an_endpoint_has_one_subscription_and_a_player_their_ten_newest(clock, ada, bo):
    ada.device.subscribe(ada, daily_at="08:00")
    assert [str(each.daily_at) for each in ada.player.subscriptions.all()] == ["08:00:00"]
    ada.device.subscribe(bo)
    assert endpoints(ada.player) == set()

    newest = set()
    for _ in range(10):
        clock.shift(1)
        newest.add(Device(SERVICE).subscribe(bo).endpoint)

    assert endpoints(bo.player) == newest


def test_only_its_player_can_end_a_subscription(ada, bo):
    for person, left in [(Person("Nobody"), 1), (bo, 1), (ada, 0), (ada, 0)]:
        assert person.post("/api/push/unsubscribe", endpoint=ada.device.endpoint).status_code == 200
        assert len(endpoints(ada.player)) == left


def test_it_goes_with_a_guest_into_an_account_and_ends_as_that_browser_signs_out(ada, account):
    elsewhere = subscribed("Cy", account)

    sign_in(ada)
    assert endpoints(account) == {ada.device.endpoint, elsewhere.device.endpoint}
    ada.client.post("/account/sign-out")

    assert endpoints() == {elsewhere.device.endpoint}


def test_it_ends_when_someone_else_signs_in_on_that_browser(ada, account):
    Player.objects.create_user("di", password=PASSWORD)

    sign_in(ada, guest_play="leave")
    assert endpoints() == set()
    ada.device.subscribe(ada)
    sign_in(ada, "di")

    assert endpoints() == set()


def test_a_new_password_ends_those_of_the_devices_that_it_signs_out(account):
    here, _ = subscribed("Cy", account), subscribed("Cy", account)
    new = dict.fromkeys(["new_password1", "new_password2"], "another long phrase")

    here.client.post("/account/password", {"old_password": PASSWORD, **new})

    assert endpoints() == {here.device.endpoint}


def test_it_ends_at_a_ban_and_at_deletion(ada, bo):
    ban(ada.player)
    assert endpoints() == {bo.device.endpoint}
    assert refusal(ask(ada)) == (403, "forbidden")

    bo.client.post("/account/delete-guest")

    assert endpoints() == set()


def test_one_button_turns_off_every_device(account, bo):
    here, _ = subscribed("Cy", account), subscribed("Cy", account)

    here.client.post("/notifications")

    assert endpoints() == {bo.device.endpoint}


def test_a_browser_learns_what_it_has_now(account):
    here, there = subscribed("Cy", account, daily_at="07:30"), subscribed("Cy", account)
    assert here.get("/api/push/subscription").json() == {"subscribed": True, "daily_at": "07:30"}

    there.client.post("/notifications")

    assert here.get("/api/push/subscription").json() == {"subscribed": False, "daily_at": None}


def test_the_download_has_it_without_its_keys(ada):
    [stored] = downloaded(ada)["push_subscriptions"]

    assert stored["endpoint"] == ada.device.endpoint
    assert ada.device.subscription["keys"]["auth"] not in str(stored)
