"""The common English words that have each phonics pattern. `build.py` makes the table."""

from functools import cache
from importlib.resources import files


def words_with(pattern: str) -> list[str]:
    return _table()[pattern].split()


@cache
def _table() -> dict[str, str]:
    lines = (files(__name__) / "patterns.tsv").read_text("ascii").splitlines()
    return dict(line.split("\t") for line in lines)
