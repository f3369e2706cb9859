"""Whose word is taken for a client's address and scheme."""

import pytest

from ladder_site import environment
from ladder_site.middleware.proxies import as_forwarded


@pytest.fixture
def seen_as(settings):
    settings.LADDER_PUBLIC_URL = "https://ladder.example"
    settings.LADDER_TRUSTED_PROXIES = environment.networks("127.0.0.1, 10.1.0.0/16")

    def seen_as_(peer, *addresses, scheme=None):
        headers = [(b"x-forwarded-for", address.encode()) for address in addresses]
        headers += [(b"x-forwarded-proto", scheme.encode())] if scheme else []
        scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
        forwarded = as_forwarded(scope)
        return forwarded["client"][0], forwarded["scheme"]

    return seen_as_


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("::ffff:127.0.0.1", ["2001:DB8::1"], "2001:db8::1"),
        ("10.1.2.3", ["made up, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1, 192.0.2.9"], "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.1", "192.0.2.9"], "192.0.2.9"),
        ("127.0.0.1", ["192.0.2.1, 127.0.0.1"], "127.0.0.1"),
        ("127.0.0.1", ["made up"], "127.0.0.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.2", ["192.0.2.1"], "127.0.0.2"),
        ("10.2.0.1", ["192.0.2.1"], "10.2.0.1"),
    ],
)
def test_only_a_trusted_proxy_names_the_address(seen_as, peer, forwarded, client):
    assert seen_as(peer, *forwarded)[0] == client


@pytest.mark.parametrize(
    ("peer", "forwarded", "scheme"),
    [
        ("10.1.2.3", "https", "https"),
        ("10.1.2.3", "http", "http"),
        ("10.1.2.3", "https, http", "http"),
        ("10.1.2.3", None, "https"),
        ("10.2.0.1", "https", "http"),
        ("127.0.0.2", None, "https"),
    ],
)
def test_only_a_trusted_proxy_names_the_scheme(seen_as, peer, forwarded, scheme):
    assert seen_as(peer, scheme=forwarded)[1] == scheme


def test_without_a_public_address_nobody_is_trusted(settings):
    assert (settings.LADDER_PUBLIC_URL, settings.LADDER_TRUSTED_PROXIES) == ("", [])
