"""The shipped Caddyfile, in front of the shipped environment file's one process on SQLite."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.curation.sheets.rows import MAX_BYTES
from tests.servers.deployment import CaddyDeployment
from tests.servers.proxy_checks import (
    FORGED,
    address_seen,
    follow_secret_links,
    logs_with_a_secret,
    submit,
)
from tests.support.classic import begin_game, connected
from tests.support.site import ADMIN_PASSWORD

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with CaddyDeployment(tmp_path_factory.mktemp("caddy")).running() as running:
        yield running


def test_pages_are_served_from_sqlite_and_kept_on_https(public):
    ada = public.visitor()

    for path in ("/", "/daily", "/static/play/game.js", "/healthz"):
        assert ada.get(path).status_code == 200, path
    assert "on SQLite, without Redis" in public.sites[0].log.read_text()
    assert "max-age=31536000" in ada.get("/").headers["Strict-Transport-Security"]
    plain = httpx.get(f"http://127.0.0.1:{public.plain_port}/daily?a=b", trust_env=False)
    assert plain.headers["Location"].startswith("https://127.0.0.1")
    assert plain.headers["Location"].endswith("/daily?a=b")


def test_an_account_is_made_and_signed_in_to(public):
    first, second = public.visitor().http, public.visitor().http
    passwords = dict.fromkeys(("password", "password1", "password2"), ADMIN_PASSWORD)

    assert submit(first, "/account/sign-up", {"username": "cyrus"} | passwords).status_code == 302
    assert submit(second, "/account/sign-in", {"username": "cyrus"} | passwords).status_code == 302

    assert "cyrus" in second.get("/privacy").text
    secure = {cookie.name: cookie.secure for cookie in second.cookies.jar}
    assert secure["sessionid"]


def test_the_site_sees_the_true_address_whatever_the_client_claims(public):
    assert address_seen(public, public.visitor("127.0.0.5").http, **FORGED) == "127.0.0.5"
    assert address_seen(public, public.visitor("127.0.0.1").http, **FORGED) == "127.0.0.1"


def test_a_body_may_be_an_import_and_no_more(public):
    ada = public.visitor()

    def upload(size):
        return submit(ada.http, "/account/sign-in", {}, {"file": ("a.csv", b"x" * size)})

    assert upload(MAX_BYTES).status_code == 200
    for refused in (upload(7_000_000), ada.post_bytes("/join", iter([b"x" * 100_000] * 70))):
        assert (refused.status_code, "5 MB" in refused.text) == (413, True)
    for body in (b"x" * 20_000, b"x" * 7_000_000, iter([b"x" * 100_000] * 70)):
        refused = ada.post_bytes("/api/me", body)
        assert (refused.status_code, refused.json()["code"]) == (413, "too_large")


def test_a_game_goes_on_after_a_restart_and_no_link_is_logged(public):
    [site], (game, ada, bo) = public.sites, begin_game(public)
    follow_secret_links(ada)
    with pytest.raises(InvalidStatus, match="403"):
        ada.socket(game, origin="https://elsewhere.example")

    with connected(game, ada, bo) as (one, two):
        one.play("cat", "cot")
        two.until(ladder=["cat", "cot"])
        site.process.terminate()
        with pytest.raises(ConnectionClosed, match="1012"):
            two.until(status="over")
    site.process.wait()
    site.kill()
    refused, page = ada.post("/api/me"), ada.get("/daily")
    follow_secret_links(ada)
    site.start()

    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert refused.headers["Content-Type"] == "application/json"
    assert (page.status_code, page.headers["Refresh"]) == (503, "5")
    assert page.headers["Content-Type"].startswith("text/html")
    with connected(game, ada, bo) as (one, two):
        two.play("cot", "dot")
        assert one.until(ladder=["cat", "cot", "dot"])["you"] == 1
    assert "connection refused" in public.log.read_text()
    assert logs_with_a_secret(public) == []
