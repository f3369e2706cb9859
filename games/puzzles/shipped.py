"""The puzzles that come with the site. Their pairs and titles are model-written."""

from functools import cache

from games.words.wordlist import is_own_list
from solver.languages import language_called


def shipped_rows(name: str, language: str) -> list[dict[str, str]]:
    """A site with its own list has none, even if that holds the same words."""
    return [] if is_own_list(language) else _read(name, language)


@cache
def _read(name: str, language: str) -> list[dict[str, str]]:
    return language_called(language).rows(name)
