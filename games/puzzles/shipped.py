"""The puzzles that come with the site. Their pairs and titles are model-written."""

import csv
from functools import cache
from importlib.resources import files

from django.conf import settings


def shipped_rows(name: str) -> list[dict[str, str]]:
    """They are English: a site with its own list has none, even if it holds the same words."""
    return [] if settings.LADDER_DICTIONARY else _read(name)


@cache
def _read(name: str) -> list[dict[str, str]]:
    text = (files("games.puzzles") / "data" / name).read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))
