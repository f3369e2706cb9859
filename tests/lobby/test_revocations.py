"""A ban or a sign-out closes real sockets, in whichever process they are open."""

import pytest
from websockets import ConnectionClosed

from tests.support.classic import begin_game, connected
from tests.support.site import ADMIN_PASSWORD

BAN = """
from games.players.models import Player
from games.players.moderation import ban
ban(Player.objects.get(seats__game="{game}", seats__number=1))
"""


def submit(visitor, path, **fields):
    form = fields | {"csrfmiddlewaretoken": visitor.http.cookies["csrftoken"]}
    assert visitor.http.post(path, data=form).status_code == 302


def assert_closed(socket):
    with pytest.raises(ConnectionClosed, match="4401"):
        socket.reply()


def test_a_ban_closes_that_players_game_and_queue_sockets(site):
    game, ada, bo = begin_game(site)
    with connected(game, ada, bo) as (one, two), ada.seek("race") as queue:
        site.shell(BAN.format(game=game))
        assert_closed(one)
        assert_closed(queue)
        assert two.ask("ping") == {"type": "pong"}


@pytest.mark.slow
def test_signing_out_closes_this_browsers_sockets_and_no_other_devices(site):
    site.make_admin("traveller")
    game, laptop, _ = begin_game(site)
    phone = site.visitor()
    with connected(game, laptop) as (as_guest,):
        for device in (laptop, laptop, phone):
            fields = {"username": "traveller", "password": ADMIN_PASSWORD, "guest_play": "keep"}
            submit(device, "/account/sign-in", **fields)
        with connected(game, laptop, phone) as (signed_in, other_device):
            submit(laptop, "/account/sign-out")
            assert_closed(as_guest)
            assert_closed(signed_in)
            other_device.play("cat", "cot")


@pytest.mark.slow
def test_a_password_set_in_the_admin_closes_the_accounts_sockets(site):
    site.make_admin("warden")
    warden, (game, ada, _) = site.visitor(), begin_game(site)
    passwords = {"password1": "a long way up", "password2": "a long way up"}
    submit(ada, "/account/sign-up", username="forgetful", guest_play="keep", **passwords)
    submit(warden, "/admin/login/", username="warden", password=ADMIN_PASSWORD)
    [(pk,)] = site.sql("SELECT id FROM players_player WHERE username = 'forgetful'")
    with connected(game, ada) as (socket,):
        submit(warden, f"/admin/players/player/{pk}/password/", usable_password="true", **passwords)
        assert_closed(socket)
