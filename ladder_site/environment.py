"""The environment as django-environ reads it, and casts that refuse values which cannot work."""

import os
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
import regex
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import URLValidator, validate_email
from django.http.request import split_domain_port

from solver.languages import shipped_languages

_LONGEST_SITE_NAME = 40
_ESCAPES = "In a password, write / as %2F, ? as %3F, # as %23, @ as %40, [ as %5B and ] as %5D."


class Env(environ.Env):  # type: ignore[misc]  # django-environ is untyped
    def get_value(self, var: str, cast: Any = None, default: Any = "", **_: Any) -> Any:
        """Blank means unset, and a refusal names the variable.

        The original also takes a value that starts with $ for another variable's name, and so
        would drop such a secret key without a word.
        """
        value = os.environ.get(var, "").strip()
        try:
            return self.parse_value(value or default, cast) if value or default else default
        except ValueError as error:
            raise ImproperlyConfigured(f"{var} {error}") from None


def on_or_off(value: str) -> bool:
    if value.lower() not in ("on", "off"):
        raise ValueError(f"must be on or off, not {value!r}.")
    return value.lower() == "on"


def site_name(name: str) -> str:
    if len(name) > _LONGEST_SITE_NAME:
        raise ValueError(f"must have at most {_LONGEST_SITE_NAME} characters, not {len(name)}.")
    # Controls and line breaks would break a mail's headers. Cs stands for bytes that are not text.
    if any(unicodedata.category(each) in ("Cc", "Cs", "Zl", "Zp") for each in name):
        raise ValueError(f"must be one line of text, not {name!r}.")
    if not regex.search(r"[^\s\p{Default_Ignorable_Code_Point}\u2800]", name):
        raise ValueError("must have a visible character.")
    return name


def languages(entries: str) -> list[str]:
    codes, known = entries.lower().replace(",", " ").split(), shipped_languages()
    if not codes or not set(codes) <= set(known):
        raise ValueError(f"must list some of {', '.join(known)}, as es,en, not {entries!r}.")
    return list(dict.fromkeys(codes))


def contact_link(address: str) -> str:
    """An e-mail address or a web page, as a link."""
    with suppress(ValidationError):
        if address.isprintable() and "://" in address:
            URLValidator(["http", "https"])(address)
            return address
        validate_email(address := address.removeprefix("mailto:"))
        return f"mailto:{quote(address, safe='@+')}"
    raise ValueError(
        f"must look like host@example.org or https://example.org/contact, not {address!r}."
    )


def time_zone(name: str) -> str:
    # Where the system has time-zone data, Django raises on a name that only tzdata knows.
    system = Path("/usr/share/zoneinfo")
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        if not system.exists() or (system / name).exists():
            return ZoneInfo(name).key
    raise ValueError(f"must be a time zone such as Europe/London, not {name!r}.")


def networks(entries: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(entry) for entry in entries.replace(",", " ").split()]
    except ValueError as error:
        message = f"must list addresses or networks, as 10.0.0.5,10.1.0.0/16: {error}."
        raise ValueError(message) from None


def origin(address: str) -> str:
    """A site's address as browsers write it in the Origin header."""
    url = urlsplit(address.lower()) if _is_url(address.lower(), "http", "https") else None
    if not (url and url.hostname) or url.username or url.path.strip("/") or url.query:
        raise ValueError("must be an address with no path, such as https://ladder.example.org.")
    if not split_domain_port(url.netloc)[0]:  # Django would answer every request with a 400
        raise ValueError(
            "must have a host of only a to z, digits, dots and hyphens. "
            "Write a name with other letters in its xn-- form."
        )
    default_port = ":443" if url.scheme == "https" else ":80"
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"


def origins(addresses: str) -> list[str]:
    return [origin(address) for address in addresses.replace(",", " ").split()]


def database(url: str) -> Any:
    is_postgresql = _is_url(url, "postgres", "postgresql") and urlsplit(url).path.strip("/")
    if not (is_postgresql or url.startswith("sqlite://")):
        raise ValueError(f"must look like postgres://user:password@host/ladder. {_ESCAPES}")
    return Env.db_url_config(url)


def mail_server(url: str) -> Any:
    if not (_is_url(url, "smtp", "smtp+tls", "smtp+ssl") and urlsplit(url).hostname):
        raise ValueError("must look like smtp+tls://user:password@host:587.")
    return Env.email_url_config(url)


def redis_url(url: str) -> str:
    if not _is_url(url, "redis", "rediss", "unix"):
        raise ValueError(f"must look like redis://localhost:6379/0. {_ESCAPES}")
    return url


def channel_prefix(redis: str, database_name: object) -> str:
    """Redis publishes across its numbered databases, so a site would hear its own copy."""
    url = urlsplit(redis)
    in_path = url.scheme != "unix" and url.path.strip("/")
    [number, *_] = parse_qs(url.query).get("db") or [in_path or "0"]
    return f"ladder:{number}:{database_name}"


def _is_url(url: str, *schemes: str) -> bool:
    try:
        parts = urlsplit(url)
        # An @ past the host is the rest of a password, which errors would quote as a name.
        spilt = "@" in parts.path + parts.query + parts.fragment
        return url.partition("://")[0] in schemes and parts.port != 0 and not spilt
    except ValueError:
        return False
