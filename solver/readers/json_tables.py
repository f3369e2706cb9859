"""JSON, as web games keep their data: its values, and the tables among them."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from solver.files import UnusableFile
from solver.readers.tables import MAX_COLUMNS, TableReader

DEEPEST = 10
"""Levels that are searched. No game nests its data further, and Python's stack has an end."""

NESTED = "{…}"
"""The cell of a list or an object, which must not pass for an empty one."""

_SPACE = re.compile(r"(?:\s++|(?://|#|```).*+)*+")  # with comments, and a chat's code fence
_OPENING = re.compile(_SPACE.pattern + r'(\[\s*+["\[\]{]|\{\s*+["}])')  # not a title: [Animals]
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_LONGEST_CELL = 1000


class JsonTable(NamedTuple):
    header: list[str]
    """Empty where the rows are lists."""
    rows: Iterator[list[str]]


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str, name: str) -> list[Any]:
    """The file's one value, or its several if it is JSON Lines. Numbers stay as written."""
    values, end = [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            value, end = _DECODER.raw_decode(text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        place, cause = f"line {error.lineno}, column {error.colno}", error.msg.removesuffix(" at")
        raise UnusableFile(f"{name} is not valid JSON at {place}. {cause}.") from None
    except RecursionError:
        raise UnusableFile(f"{name} is JSON that is nested too deeply to read.") from None
    return values


def read_table(text: str, name: str, reader: TableReader) -> JsonTable | None:
    """The objects that have the reader's columns, wherever they are; failing that, bare lists."""
    found = list(_keyed_rows(enumerate(parse(text, name)), reader))
    if objects := [_with_key(key, row) for key, row in found if isinstance(row, dict)]:
        fields = list(dict.fromkeys(chain.from_iterable(objects)))
        if len(fields) > MAX_COLUMNS:
            raise UnusableFile(f"{name} has objects with over {MAX_COLUMNS} different fields.")
        header = list(map(column_name, fields))
        return JsonTable(header, ([_field(row.get(name)) for name in fields] for row in objects))
    lists = ([*map(cell, row), *filter(None, [key])] for key, row in found)
    return JsonTable([], lists) if found else None


def cell(value: Any) -> str:
    """A value as a table would hold it. An escape can stand for what no text file holds."""
    if not isinstance(value, str):
        return ""
    text = value if len(value) <= _LONGEST_CELL else value[:_LONGEST_CELL] + "…"
    return text.encode(errors="replace").decode()


def column_name(field: str) -> str:
    """`releaseDate` is `release Date`."""
    return _HUMP.sub(" ", cell(field))


def is_container(value: Any) -> bool:
    return isinstance(value, list | dict)


def _field(value: Any) -> str:
    return NESTED if value and is_container(value) else cell(value)


def _keyed_rows(
    members: Iterable[tuple[Any, Any]], reader: TableReader, key: str = "", depth: int = 0
) -> Iterator[tuple[str, Any]]:
    """Each row, with the nearest key above it that may be its date."""
    # Beside an object's parts stand its name and version. A list holds nothing but items.
    parts = ((k, v) for k, v in members if is_container(v) or isinstance(k, int))
    items = [(cell(k) if cell(k)[:4].isdigit() else key, v) for k, v in parts]
    if any(_has_columns(value, reader) for _, value in items):
        # One that has gone wrong is kept, to be refused with its number.
        yield from ((k, v if isinstance(v, dict) else {}) for k, v in items)
    elif all(_is_bare_row(value) for _, value in items):
        yield from items
    elif depth < DEEPEST:
        for inner_key, value in items:
            if is_container(value):
                inner = value.items() if isinstance(value, dict) else enumerate(value)
                yield from _keyed_rows(inner, reader, inner_key, depth + 1)


def _has_columns(value: Any, reader: TableReader) -> bool:
    return isinstance(value, dict) and bool(
        reader.find_header([(0, [column_name(k) for k, v in value.items() if cell(v)])])
    )


def _is_bare_row(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and not any(map(is_container, value))


def _with_key(key: str, row: dict[str, Any]) -> dict[str, Any]:
    return row | {"": key} if key else row
