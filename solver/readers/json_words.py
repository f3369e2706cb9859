"""The words in JSON: a list, an object of lists, an object keyed by word, a list of objects."""

from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, NamedTuple

from solver.readers.json_tables import DEEPEST, cell, column_name, is_container
from solver.readers.lines import shown
from solver.readers.tables import MAX_COLUMNS, split_line
from solver.readers.word_columns import READER, ROWS_SAMPLED, is_mostly, word_columns

_MOST_GROUPS = 100  # an object with more keys than this is not a few lists with names


class Found(NamedTuple):
    entries: list[str]
    choice: str = ""
    """What was taken, where something else could have been."""


def find_words(values: list[Any]) -> Found:
    """Among the values of a file: one, or several if it is JSON Lines."""
    return _in_value(values[0] if len(values) == 1 else values, 0)


def _in_value(value: Any, depth: int) -> Found:
    if depth > DEEPEST or not is_container(value):
        return Found([])
    return _in_object(value, depth + 1) if isinstance(value, dict) else _in_list(value, depth + 1)


def _in_list(items: list[Any], depth: int) -> Found:
    parts = list(filter(is_container, items))
    if 2 * len(parts) <= len(items):
        return Found(list(map(cell, items)))
    objects = [part for part in parts if isinstance(part, dict)]
    if found := _in_table(objects or list(map(_numbered, parts))):
        return found
    return _joined(_in_value(part, depth) for part in parts)


def _in_table(objects: list[dict[Any, Any]]) -> Found | None:
    """None if they are not a row for each word, but hold lists of words."""
    sample = objects[:ROWS_SAMPLED]
    texts = (field for row in sample for field, value in row.items() if cell(value))
    fields = list(dict.fromkeys(texts))[:MAX_COLUMNS]
    rows = [[cell(row.get(field)) for field in fields] for row in sample]
    header = READER.find_header([(0, list(map(column_name, fields)))])
    if header and any(cells[header.places[0]].strip().isalpha() for cells in rows):
        places = header.places
    elif any("word" in str(k).lower() and is_container(v) for k, v in sample[0].items()):
        return None
    else:
        places = word_columns(rows)
    if len(places) == 1:
        return Found([cell(row.get(fields[places[0]])) for row in objects])
    # Of two fields of words, such as a puzzle's, neither is surely the dictionary.
    is_list = all(isinstance(field, int) for field in fields)
    return None if is_list or not places else Found([])


def _in_object(members: dict[str, Any], depth: int) -> Found:
    if rows := _spaced_lists(members):
        return Found(list(chain.from_iterable(rows)))
    if not is_mostly(str.isalpha, members) and (found := _in_numbered(members, depth)).entries:
        return found
    parts = {key: value for key, value in members.items() if is_container(value)}
    hold_more = parts or any(" " in cell(value) for value in members.values())
    keys = Found(list(map(cell, members)), "the keys, not what they hold" if hold_more else "")
    if not parts or len(parts) > _MOST_GROUPS or _are_alike_objects(list(parts.values())):
        return keys
    # Beside a list, an object is a description of it.
    parts = {key: part for key, part in parts.items() if isinstance(part, list)} or parts
    groups = {k: found for k, part in parts.items() if (found := _in_value(part, depth)).entries}
    inner = _joined(groups.values())
    words = set(filter(str.isalpha, inner.entries))
    if 1 < len(parts) == len(members) and (len(words) < len(parts) or words <= parts.keys()):
        return keys  # each word with its meanings, or its neighbours
    names = ", ".join(map(shown, islice(groups, 5))) + (" and so on" if len(groups) > 5 else "")
    return inner._replace(choice=f"the words under {names}") if len(parts) > 1 else inner


def _spaced_lists(members: dict[str, Any]) -> list[list[str]]:
    """Those of `{"words": "cat dog"}`, or of one text for each length. Others may be meanings."""
    rows = []
    for value in members.values():
        row = split_line(value) if isinstance(value, str) else []
        if len(row) < 2 or (len(members) > 1 and len(set(map(len, row))) > 1):
            return []
        rows.append(list(map(cell, row)))
    return rows


def _in_numbered(members: dict[str, Any], depth: int) -> Found:
    """Its keys are lengths, dates or patterns, so it stands for the list of its values."""
    values = list(members.values())
    if all(isinstance(value, list) for value in values):
        return _joined(_in_value(value, depth) for value in values)
    found = _in_list(values, depth)
    return found if any(map(str.isalpha, found.entries)) else Found([])


def _are_alike_objects(parts: list[Any]) -> bool:
    shapes = [frozenset(part) for part in parts if isinstance(part, dict)]
    return len(shapes) == len(parts) > 1 and bool(frozenset.intersection(*shapes))


def _numbered(row: list[Any]) -> dict[int, Any]:
    return dict(enumerate(row[:MAX_COLUMNS]))


def _joined(parts: Iterable[Found]) -> Found:
    found = list(parts)
    entries = list(chain.from_iterable(part.entries for part in found))
    return Found(entries, next((part.choice for part in found if part.choice), ""))
