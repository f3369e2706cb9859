"""Reading settings from the environment, refusing values that cannot work."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.core.exceptions import ImproperlyConfigured

from ladder_site.postgresql.options import POOL, TIMEOUTS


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
    return f"{url.scheme}://{url.netloc.rpartition(':')[0] if default_port else url.netloc}"


def redis_url(name: str) -> str:
    url = text(name)
    if url and not _is_url(url, "redis", "rediss", "unix"):
        raise ImproperlyConfigured(f"{name} must look like redis://localhost:6379/0.")
    return url


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings for an SMTP server, or none if it is not set."""
    url = text(name)
    if url and not (_is_url(url, "smtp", "smtp+tls", "smtp+ssl") and urlsplit(url).hostname):
        raise ImproperlyConfigured(f"{name} must look like smtp+tls://user:password@host:587.")
    return environ.Env.email_url_config(url) if url else {}


def database(name: str, default_file: Path) -> dict[str, Any]:
    url = text(name)
    if url and not (url.startswith("sqlite://") or _is_url(url, "postgres", "postgresql")):
        raise ImproperlyConfigured(f"{name} must look like postgres://user:password@host/ladder.")
    config: dict[str, Any] = environ.Env.db_url_config(url) if url else {"NAME": default_file}
    if url.startswith("postgres"):
        options = TIMEOUTS | config.get("OPTIONS", {}) | {"pool": POOL}
        return config | {"ENGINE": "ladder_site.postgresql", "OPTIONS": options}
    return config | {
        "ENGINE": "ladder_site.sqlite3",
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
        return url.partition("://")[0] in schemes and urlsplit(url).port != 0
    except ValueError:
        return False
