"""The limits, switched on, against thirty pupils behind one address and against a Redis outage."""

from functools import partial

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from tests.support.classic import puzzle
from tests.support.site import ADMIN_PASSWORD as PASSWORD
from tests.support.site import Site
from tests.support.waiting import at_once

PUPILS = 30


def submit(visitor, path, **form):
    form["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    return visitor.http.post(path, data=form)


def lesson(pupil, name):
    """All that one pupil might do in a lesson's first minute. Returns an invitation."""
    account = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    assert submit(pupil, "/account/sign-up", **account).status_code == 302
    assert submit(pupil, "/account/sign-out").status_code == 302
    for typo in ("oops", "oops again", "and again"):
        wrong = submit(pupil, "/account/sign-in", username=name, password=typo)
        assert wrong.status_code == 200
        assert "Too many" not in wrong.text
    assert submit(pupil, "/account/sign-in", username=name, password=PASSWORD).status_code == 302

    assert pupil.get("/daily").status_code == 200
    assert pupil.post("/api/daily/attempt").status_code == 200
    assert pupil.post("/api/words/suggest", word="zzyzx").is_success
    pupil.make_game(mode="solo")
    pupil.make_game(bot="easy")
    return pupil.make_game(**puzzle())


def play(maker, guest, game):
    guest.join(game)
    with maker.socket(game) as one, guest.socket(game) as two:
        one.play("cat", "cot")
        two.play("cot", "dot")
        one.play("dot", "dog")
        return two.until(status="over")["outcome"]["winner"]


@pytest.mark.parametrize("on_servers", [False, True], ids=["SQLite", "PostgreSQL and Redis"])
def test_no_limit_troubles_thirty_pupils_at_once(tmp_path, postgres, redis, on_servers):
    services = {"DATABASE_URL": postgres.new_database(with_tables=True), "REDIS_URL": redis.url}
    # With real hashing the lesson could outlast the minute, and would prove less.
    (tmp_path / "quick_hashes.py").write_text(
        "from ladder_site.settings import *\n"
        "PASSWORD_HASHERS = ['django.contrib.auth.hashers.MD5PasswordHasher']\n"
    )
    quick = {"DJANGO_SETTINGS_MODULE": "quick_hashes", "PYTHONPATH": str(tmp_path)}

    with Site(tmp_path / "site", **quick, **(services if on_servers else {})) as site:
        pupils = [site.visitor() for _ in range(PUPILS)]
        games = at_once(*(partial(lesson, each, f"pupil{n}") for n, each in enumerate(pupils)))
        pairs = zip(pupils, pupils[1:] + pupils[:1], games, strict=True)

        assert at_once(*(partial(play, *pair) for pair in pairs)) == [1] * PUPILS


def test_an_address_may_make_200_accounts_a_minute(db):
    def sign_up(number):
        passwords = dict.fromkeys(["password1", "password2"], "another way up")
        return Client().post("/account/sign-up", {"username": f"pupil{number}", **passwords})

    with time_machine.travel(timezone.now(), tick=False):
        assert {sign_up(number).status_code for number in range(200)} == {302}
        assert "200 new accounts a minute" in sign_up(200).text


def test_an_address_may_ask_for_40_resets_a_minute(db, settings):
    settings.EMAIL_HOST = "localhost"

    def ask():
        return Client().post("/account/reset", {"email": "nobody@example.org"})

    with time_machine.travel(timezone.now(), tick=False):
        assert {ask().status_code for _ in range(40)} == {302}
        assert "40 password resets a minute" in ask().text


def test_while_redis_is_down_games_are_made_and_each_process_counts_them(tmp_path, redis):
    with Site(tmp_path / "site", REDIS_URL=redis.url) as site:
        ada = site.visitor()
        redis.kill()

        made = [ada.post("/api/games", **puzzle()).status_code for _ in range(121)]

        assert made == [201] * 120 + [429]
