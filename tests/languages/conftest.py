"""Fixtures for tests of languages."""

import datetime as dt

import pytest
from django.utils import translation
from django.utils.translation import trans_real

from tests.languages.readers import TODAY


@pytest.fixture(autouse=True)
def _in_english_again():
    """Django's client leaves its last request's language active."""
    yield
    translation.deactivate()


@pytest.fixture
def today(time_machine):
    time_machine.move_to(dt.datetime.combine(TODAY, dt.time(12), dt.UTC))


@pytest.fixture
def in_spanish(monkeypatch):
    """Gives the Spanish catalogue these entries, whatever it holds."""

    def translate(entries):
        for english, spanish in entries.items():
            monkeypatch.setitem(
                trans_real.translation("es")._catalog._catalogs[0], english, spanish
            )

    return translate
