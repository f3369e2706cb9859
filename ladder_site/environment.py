"""Reading settings from the environment, refusing values that cannot work."""

import os
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from ladder_site.storage.postgresql.options import POOL, TIMEOUTS

_ESCAPES = "In a password, write / as %2F, ? as %3F, # as %23, @ as %40, [ as %5B and ] as %5D."


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str) -> bool:
    value = text(name, "on").lower()
    if value not in ("on", "off"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return value == "on"


def time_zone(name: str) -> str:
    zone = text(name, "UTC")
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        message = f"{name}: {zone!r} is not a time zone. Use a name such as Europe/London."
        raise ImproperlyConfigured(message) from error
    return zone


def origin(name: str) -> str:
    """A site's address as browsers write it in the Origin header, or "" if it is not set."""
    if not text(name):
        return ""
    problem = f"{name} must be an address with no path, such as https://ladder.example.org."
    try:
        url = urlsplit(text(name).lower())
        default_port = url.port == {"http": 80, "https": 443}[url.scheme]
    except (ValueError, KeyError) as error:
        raise ImproperlyConfigured(problem) from error
    if not url.hostname or url.username or url.path.strip("/") or url.query:
        raise ImproperlyConfigured(problem)
    if not split_domain_port(url.netloc)[0]:  # Django would answer every request with a 400
        raise ImproperlyConfigured(
            f"The host in {name} may have only a to z, digits, dots and hyphens. "
            "Write a name with other letters in its xn-- form."
        )
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if default_port else url.netloc}"


def networks(name: str, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(entry) for entry in text(name, default).replace(",", " ").split()]
    except ValueError as error:
        message = f"{name} must list addresses or networks, as 10.0.0.5,10.1.0.0/16: {error}."
        raise ImproperlyConfigured(message) from error


def redis_url(name: str) -> str:
    url = text(name)
    if url and not _is_url(url, "redis", "rediss", "unix"):
        raise ImproperlyConfigured(f"{name} must look like redis://localhost:6379/0. {_ESCAPES}")
    return url


def channel_prefix(redis: str, database_name: object) -> str:
    """Redis publishes across its numbered databases, so a site would hear its own copy."""
    url = urlsplit(redis)
    in_path = url.scheme != "unix" and url.path.strip("/")
    [number, *_] = parse_qs(url.query).get("db") or [in_path or "0"]
    return f"ladder:{number}:{database_name}"


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings for an SMTP server, or none if it is not set."""
    url = text(name)
    if url and not (_is_url(url, "smtp", "smtp+tls", "smtp+ssl") and urlsplit(url).hostname):
        raise ImproperlyConfigured(f"{name} must look like smtp+tls://user:password@host:587.")
    return environ.Env.email_url_config(url) if url else {}


def database(name: str, default_file: Path) -> dict[str, Any]:
    url = text(name)
    is_postgresql = _is_url(url, "postgres", "postgresql") and urlsplit(url).path.strip("/")
    if url and not (is_postgresql or url.startswith("sqlite://")):
        example = "postgres://user:password@host/ladder"
        raise ImproperlyConfigured(f"{name} must look like {example}. {_ESCAPES}")
    config: dict[str, Any] = environ.Env.db_url_config(url) if url else {"NAME": default_file}
    if is_postgresql:
        options = TIMEOUTS | config.get("OPTIONS", {}) | {"pool": POOL}
        return config | {"ENGINE": "ladder_site.storage.postgresql", "OPTIONS": options}
    return config | {
        "ENGINE": "ladder_site.storage.sqlite3",
        "OPTIONS": {
            # Writers queue for the lock as they begin, instead of failing halfway through.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # FULL, so that an acknowledged move survives a power cut.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def _is_url(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        # An @ past the host is the rest of a password, which errors would quote as a name.
        spilt = "@" in parts.path + parts.query + parts.fragment
        return url.partition("://")[0] in schemes and parts.port != 0 and not spilt
    except ValueError:
        return False
