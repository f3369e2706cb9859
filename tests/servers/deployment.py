"""The files in deploy/, run as they are but for their ports, paths and host name."""

import os
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.site import PATIENCE, Site, Socket, Visitor
from tests.support.waiting import at_once, free_port, is_listening, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
_MAIN_CONF = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; scgi_temp_path unused; uwsgi_temp_path unused;
    include ladder.conf;
}
"""


def shipped(name, replacements):
    text = (DEPLOY / name).read_text()
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


def shipped_settings(replacements):
    words = shlex.split(shipped("ladder.env", replacements), comments=True)
    return dict(word.split("=", 1) for word in words)


def program(name):
    if not (found := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
        pytest.skip(f"This test needs {name}.")
    return found


class Deployment:
    """nginx in front of two processes."""

    def __init__(self, folder, database_url, redis_url):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        example = {
            "https://ladder.example.org": self.url,
            "#DATABASE_URL": "DATABASE_URL",
            "#REDIS_URL": "REDIS_URL",
            "postgres://ladder:PASSWORD@127.0.0.1/ladder": database_url,
            "redis://127.0.0.1:6379/0": redis_url,
            "/var/lib/ladder": folder / "data",
        }
        self.sites = [Site(folder / "data", **shipped_settings(example)) for _ in range(2)]
        self.authority = folder / "fullchain.pem"

    @contextmanager
    def running(self):
        with ExitStack() as stack:
            at_once(*(lambda site=site: stack.enter_context(site) for site in self.sites))
            self._make_certificate()
            self._configure()
            command = [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
            nginx = stack.enter_context(subprocess.Popen(command))
            stack.callback(nginx.terminate)
            wait_until(lambda: nginx.poll() is not None or is_listening(self.port))
            assert nginx.poll() is None, (self.folder / "error.log").read_text()
            yield self

    def visitor(self, address="127.0.0.1"):
        return SecureVisitor(self, address)

    def _make_certificate(self):
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=ladder"
        request += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        command = [program("openssl"), *request.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def _configure(self):
        example = {
            "127.0.0.1:8001 ": f"127.0.0.1:{self.sites[0].port} ",
            "127.0.0.1:8002 ": f"127.0.0.1:{self.sites[1].port} ",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            # Not every machine has IPv6.
            "listen [::]:80": f"listen 127.0.0.6:{self.plain_port}",
            "listen [::]:443": f"listen 127.0.0.6:{self.port}",
            "/var/log/nginx": self.folder,
            "/etc/letsencrypt/live/ladder.example.org": self.folder,
            "https://ladder.example.org": self.url,
        }
        (self.folder / "ladder.conf").write_text(shipped("nginx.conf", example))
        (self.folder / "nginx.conf").write_text(_MAIN_CONF)


class CaddyDeployment:
    """Caddy in front of one process on SQLite."""

    def __init__(self, folder):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        example = {"https://ladder.example.org": self.url, "/var/lib/ladder": folder / "data"}
        self.sites = [Site(folder / "data", **shipped_settings(example))]
        self.authority = folder / "caddy/pki/authorities/local/root.crt"
        self.log = folder / "caddy.log"

    @contextmanager
    def running(self):
        command = [program("caddy"), "run", "--config", "Caddyfile"]
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with ExitStack() as stack:
            stack.enter_context(self.sites[0])
            self._configure()
            log = stack.enter_context(self.log.open("w"))
            caddy = subprocess.Popen(command, cwd=self.folder, env=os.environ | homes, stderr=log)
            stack.enter_context(caddy)
            stack.callback(caddy.kill)
            wait_until(lambda: caddy.poll() is not None or self._has_certificate())
            assert caddy.poll() is None, self.log.read_text()
            yield self

    def visitor(self, address="127.0.0.1"):
        return SecureVisitor(self, address)

    def _has_certificate(self):
        with suppress(OSError, httpx.TransportError):
            return bool(self.visitor())

    def _configure(self):
        # This Caddy logs an error that it has handled only with `debug`. Others may log more.
        options = ["debug", "admin off", "skip_install_trust", "default_bind 127.0.0.1"]
        options += [f"http_port {self.plain_port}", f"https_port {self.port}"]
        example = {
            "\n{\n": "\n".join(["\n{", *options, ""]),
            "ladder.example.org} {": "127.0.0.1} {\ntls internal",
            "127.0.0.1:8001": f"127.0.0.1:{self.sites[0].port}",
        }
        (self.folder / "Caddyfile").write_text(shipped("Caddyfile", example))


class SecureVisitor(Visitor):
    """Comes through the proxy, from a loopback address of its own."""

    def __init__(self, deployment, address):
        self.site = deployment
        self.tls = ssl.create_default_context(cafile=deployment.authority)
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        self.http = httpx.Client(base_url=deployment.url, timeout=PATIENCE, transport=transport)
        self.http.get("/")

    def _open(self, path, site, origin=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url = f"wss://127.0.0.1:{site.port}/ws/{path}"
        return _SecureSocket(url, origin or site.url, cookies, self.tls)


class _SecureSocket(Socket):
    def __init__(self, url, origin, cookies, tls):
        headers = {"Cookie": cookies}
        opening = connect(url, origin=origin, additional_headers=headers, proxy=None, ssl=tls)
        self.connection, self.state = opening.__enter__(), None
