"""Safari 15 opens only the websockets that the Content Security Policy names outright."""

import pytest

pytestmark = pytest.mark.django_db


def sources(response):
    directives = response["Content-Security-Policy"].split("; ")
    return next(set(each.split()[1:]) for each in directives if each.startswith("connect-src"))


def test_the_address_that_was_asked_for_is_named(client):
    response = client.get("/about", headers={"Host": "localhost:8000"})
    assert sources(response) == {"'self'", "ws://localhost:8000", "wss://localhost:8000"}


def test_the_public_address_is_named_whatever_a_proxy_passes_on(client, settings):
    settings.LADDER_PUBLIC_URL = "https://ladder.example.org"
    response = client.get("/about", headers={"Host": "localhost"})
    assert "wss://ladder.example.org" in sources(response)


def test_a_name_that_is_not_the_sites_is_not(client):
    assert sources(client.get("/about", headers={"Host": "other.example.org"})) == {"'self'"}
