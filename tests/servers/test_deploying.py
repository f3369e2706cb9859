"""The shipped nginx configuration, environment file and systemd unit."""

import socket
import subprocess

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from games.curation.sheets.rows import MAX_BYTES
from tests.servers.deployment import Deployment, program, shipped
from tests.servers.proxy_checks import (
    FORGED,
    LOGGED_AS,
    address_seen,
    follow_secret_links,
    logs_with_a_secret,
    submit,
)
from tests.support.classic import begin_game, connected, puzzle
from tests.support.redis_server import RedisServer
from tests.support.site import ADMIN_PASSWORD, LADDER, PATIENCE, Site
from tests.support.waiting import free_port, is_listening, wait_until


@pytest.fixture(scope="module")
def public(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("deployment")
    with (
        RedisServer(folder) as redis,
        Deployment(folder, postgres.new_database(with_tables=True), redis.url).running() as running,
    ):
        running.sites[0].make_admin()
        yield running


def direct(site, address):
    transport = httpx.HTTPTransport(local_address=address)
    return httpx.Client(base_url=site.url, timeout=PATIENCE, transport=transport)


def test_two_players_play_over_secure_websockets(public):
    game, ada, bo = begin_game(public)

    with connected(game, ada, bo) as (one, two):
        one.play("cat", "cot")
        two.play("cot", "dot")
        assert one.until(ladder=["cat", "cot", "dot"])["you"] == 1

    with pytest.raises(InvalidStatus, match="403"):
        ada.socket(game, origin="https://elsewhere.example")


def test_cookies_are_secure_and_browsers_are_kept_on_https(public):
    ada = public.visitor()
    ada.make_game(**puzzle())

    secure = {cookie.name: cookie.secure for cookie in ada.http.cookies.jar}
    assert secure == {"csrftoken": True, "sessionid": True}
    assert "max-age=31536000" in ada.get("/").headers["Strict-Transport-Security"]
    plain = httpx.get(f"http://127.0.0.1:{public.plain_port}/daily?a=b", trust_env=False)
    assert (plain.status_code, plain.headers["Location"]) == (301, f"{public.url}/daily?a=b")


def test_a_post_needs_the_token_and_no_other_sites_origin(public):
    ada = public.visitor()

    assert ada.post_bytes("/api/me", b"{}", Origin=public.url).status_code == 200
    assert ada.post_bytes("/api/me", b"{}").status_code == 200
    assert ada.http.post("/api/me", json={}, headers={"Origin": public.url}).status_code == 403
    for headers in (
        {"X-CSRFToken": "x" * 32},
        {"Origin": "https://elsewhere.example"},
        {"Referer": "https://elsewhere.example/"},
    ):
        assert ada.post_bytes("/api/me", b"{}", **headers).status_code == 403, headers
    form = {"csrfmiddlewaretoken": ada.http.cookies["csrftoken"]}
    assert ada.http.post("/account/sign-in", data=form).status_code == 403


def test_the_site_sees_the_true_address_whatever_the_client_claims(public):
    assert address_seen(public, public.visitor("127.0.0.5").http) == "127.0.0.5"
    assert address_seen(public, public.visitor("127.0.0.5").http, **FORGED) == "127.0.0.5"
    assert address_seen(public, public.visitor("127.0.0.1").http, **FORGED) == "127.0.0.1"


def test_a_forwarded_address_is_believed_only_from_the_proxys_own(public):
    site, claim = public.sites[0], {"X-Forwarded-For": "192.0.2.66"}

    assert address_seen(public, direct(site, "127.0.0.2"), **FORGED) == "127.0.0.2"
    assert address_seen(public, direct(site, "127.0.0.1"), **claim) == "192.0.2.66"


def test_a_process_answers_loopback_and_redirects_what_came_by_plain_http(public):
    http, plain = direct(public.sites[1], "127.0.0.1"), {"X-Forwarded-Proto": "http"}

    assert [http.get(path).status_code for path in ("/", "/healthz")] == [200, 200]
    assert http.get("/daily", headers=plain).headers["Location"] == f"{public.url}/daily"
    assert http.get("/healthz", headers=plain).status_code == 200


def test_the_limit_on_new_games_is_for_each_true_address_across_both_processes(public):
    ada = public.visitor("127.0.0.7")

    def make(number):
        # A refused puzzle counts too, and is quick.
        claim = {"X-Forwarded-For": f"192.0.2.{number}"}
        return ada.post_bytes("/api/games", b'{"start": "cat", "target": "cat"}', **claim)

    assert [make(number).status_code for number in range(121)] == [400] * 120 + [429]
    assert public.visitor("127.0.0.8").make_game(**puzzle())


def test_an_api_body_may_be_16_kb(public):
    ada = public.visitor()

    assert ada.post_bytes("/api/me", b"{}".ljust(16 * 1024)).status_code == 200
    refused = ada.post_bytes("/api/me", b"{}".ljust(16 * 1024 + 1))
    assert (refused.status_code, refused.json()["code"]) == (413, "too_large")
    assert "16 KB" in refused.json()["message"]


def test_an_import_may_be_5_mb(public):
    http, admin = public.visitor().http, {"username": "admin", "password": ADMIN_PASSWORD}
    assert submit(http, "/admin/login/", admin).status_code == 302

    def upload(size):
        table = b"start,target,note\n" + (b"cat,dog," + b"x" * 50_000 + b"\n") * 200
        return submit(http, "/admin/puzzles/puzzle/import/", {}, {"file": ("a.csv", table[:size])})

    assert 'name="rows"' in upload(MAX_BYTES).text
    for size, status in ((MAX_BYTES + 1, 200), (7_000_000, 413)):
        refused = upload(size)
        assert refused.status_code == status
        assert "5 MB" in refused.text
        assert 'name="rows"' not in refused.text


def test_no_link_is_in_a_log(public):
    ada, log = public.visitor(), public.folder / "access.log"

    follow_secret_links(ada)
    ada.get("/about")

    wait_until(lambda: "/about" in log.read_text())
    paths = [line.split()[6] for line in log.read_text().splitlines()]
    assert paths[-len(LOGGED_AS) - 1 :] == [*LOGGED_AS.values(), "/about"]
    assert logs_with_a_secret(public) == []


def test_one_process_is_enough_and_with_none_callers_are_told_to_wait(public):
    ada, (first, second) = public.visitor(), public.sites

    first.kill()
    assert {ada.post("/api/me").status_code for _ in range(6)} == {200}
    second.kill()
    refused, page = ada.post("/api/me"), ada.get("/daily")
    follow_secret_links(ada)
    first.start()
    again = ada.post("/api/me")
    second.start()

    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert (page.status_code, page.headers["Refresh"]) == (503, "5")
    assert again.status_code == 200
    assert logs_with_a_secret(public) == []


def test_a_shell_reads_the_settings_as_they_are_written(tmp_path):
    password, settings = "a$b&c d;e", tmp_path / "ladder.env"
    settings.write_text(
        shipped(settings.name, {"#DATABASE_URL": "DATABASE_URL", "PASSWORD": password})
    )

    url = subprocess.check_output(["sh", "-ac", f". {settings}; printenv DATABASE_URL"], text=True)

    assert url == f"postgres://ladder:{password}@127.0.0.1/ladder\n"


def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "ladder@.service"
    unit.write_text(shipped(unit.name, {"/opt/ladder/bin/ladder": LADDER}))

    verify = [program("systemd-analyze"), "verify", tmp_path / "ladder@8001.service"]
    done = subprocess.run(verify, capture_output=True, text=True)

    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_the_units_command_reports_ready_once_it_listens_and_then_feeds_the_watchdog(tmp_path):
    port = free_port()
    unit = shipped("ladder@.service", {"/opt/ladder/bin/ladder": LADDER, "%i": port})
    [command] = [line.partition("=")[2] for line in unit.splitlines() if "ExecStart=" in line]
    site = Site(tmp_path / "data", NOTIFY_SOCKET=str(tmp_path / "notify"))

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(site.environment["NOTIFY_SOCKET"])
        systemd.settimeout(60)
        site.process = subprocess.Popen(command.split(), env=site.environment)
        try:
            assert systemd.recv(100) == b"READY=1"
            assert is_listening(port)
            assert [systemd.recv(100) for _ in range(2)] == [b"WATCHDOG=1"] * 2
        finally:
            site.kill()
