"""What a later release has lost or changed of an earlier one's. Additions are no loss.

Each function yields a line for each loss.
"""

import datetime as dt
import json
import sqlite3
import uuid
from contextlib import closing

from tests.upgrade.rewording import in_todays_words

# Nothing in these outlasts a day, or belongs to a player.
BOOKKEEPING = {
    "accounts_guess",
    "django_migrations",
    "lobby_ticket",
    "play_attendance",
    "play_heartbeat",
    "play_process",
    "play_revocation",
}
# Moved into the row's `values`. tests/notifications/test_sending.py sends such a row.
MOVED = {("notifications_message", "title"), ("notifications_message", "body")}
# These held sentences, and now hold codes. test_sentences.py holds them to the same sentences.
REWORDED = {"play_game": {"hints"}, "play_receipt": {"result"}, "puzzles_puzzle": {"fault"}}
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def in_json(old, new, where=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from in_json(value, new[key], f"{where}.{key}")
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from in_json(*pair, f"{where}[{index}]")
    elif (in_todays_words(old) if isinstance(old, str) else old) != new or type(old) is not type(
        new
    ):
        yield f"{where} was {old!r}, and is {new!r}"


def in_rows(database, site, may_change):
    """Compares an SQLite file with a site. `may_change(table, row)` names columns to leave out."""
    with closing(sqlite3.connect(database)) as old:
        old.row_factory = sqlite3.Row
        tables = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for table in sorted({name for [name] in tables} - BOOKKEEPING - {"sqlite_sequence"}):
            columns = old.execute("SELECT name, pk FROM pragma_table_info(?)", [table]).fetchall()
            names = [name for name, _ in columns if (table, name) not in MOVED]
            [key] = (name for name, is_key in columns if is_key)
            # Qualified, or SQLite would read the quoted name of a missing column as text.
            query = f"""SELECT {", ".join(f'{table}."{name}"' for name in names)} FROM {table}"""
            rows = (dict(zip(names, row, strict=True)) for row in site.sql(query))
            stored = {_as_in_sqlite(row[key]): row for row in rows}
            for row in old.execute(query):
                if row[key] not in stored:
                    yield f"{table} {row[key]} is gone"
                    continue
                for name in set(names) - may_change(table, row):
                    was, now = row[name], _as_in_sqlite(stored[row[key]][name])
                    if name in REWORDED.get(table, ()):
                        was, now = _without_sentences(was), _without_sentences(now)
                    if (json.loads(was) if isinstance(now, dict | list) else was) != now:
                        yield f"{table} {row[key]}: {name} was {was!r}, and is {now!r}"


def _without_sentences(value):
    text = value if isinstance(value, str) else json.dumps(value)
    if not text.startswith(("[", "{")):
        return bool(text)
    notes = {"note", "notes"}
    facts = json.loads(text, object_hook=lambda o: {k: o[k] for k in o.keys() - notes})
    return json.dumps(facts, sort_keys=True)


def _as_in_sqlite(value):
    if isinstance(value, dt.datetime):
        return str(value.astimezone(dt.UTC).replace(tzinfo=None))
    if isinstance(value, dt.date | dt.time):
        return str(value)
    return value.hex if isinstance(value, uuid.UUID) else value


def in_openapi(old, new):
    yield from in_json(_outline(old), _outline(new))
    now = dict(_schemas(new))
    for where, schema in _schemas(old):
        if where in now:
            sent = where[0] == "request"
            yield from _in_schema((old, schema), (new, now[where]), " ".join(where), sent)
        else:
            yield f"{' '.join(where)} is gone"


def _operations(document):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield f"{method.upper()} {path}", operation


def _outline(document):
    """The operations, and what each request has to carry."""
    outline = {"securitySchemes": dict.fromkeys(document["components"]["securitySchemes"])}
    for name, operation in _operations(document):
        outline[name] = {
            "operationId": operation["operationId"],
            "statuses": dict.fromkeys(operation["responses"]),
            "security": operation.get("security"),
            "needs_body": operation.get("requestBody", {}).get("required", False),
        }
    return outline


def _schemas(document):
    for name, operation in _operations(document):
        parameters = {f"{p['in']}:{p['name']}": p for p in operation.get("parameters", [])}
        as_object = {
            "type": "object",
            "properties": {key: parameter["schema"] for key, parameter in parameters.items()},
            "required": [key for key, parameter in parameters.items() if parameter.get("required")],
        }
        yield ("request", name, "parameters"), as_object
        for media, body in operation.get("requestBody", {}).get("content", {}).items():
            yield ("request", name, media), body["schema"]
        for status, response in operation["responses"].items():
            for media, body in response.get("content", {}).items():
                yield ("answer", name, status, media), body["schema"]


def _by_type(document, schema):
    """A schema's alternatives, with references followed."""
    if "$ref" in schema:
        parts = [document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]]
    else:
        parts = schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf")
    if not parts:
        return {
            schema.get("type", "any"): schema
            | ({"enum": [schema["const"]]} if "const" in schema else {})
        }
    beside = {key: schema[key] for key in schema.keys() - {"$ref", "anyOf", "oneOf", "allOf"}}
    return {
        kind: each | beside for part in parts for kind, each in _by_type(document, part).items()
    }


def _in_schema(old, new, where, sent):
    """Each is a document and a schema in it. What is `sent` may widen; an answer may not."""
    old_types, new_types = _by_type(*old), _by_type(*new)
    if old_types.keys() - new_types.keys() or (not sent and new_types.keys() - old_types.keys()):
        yield f"{where} was {sorted(old_types)}, and is {sorted(new_types)}"
    for kind in old_types.keys() & new_types.keys():
        was, now = old_types[kind], new_types[kind]
        yield from in_json({k: was[k] for k in ("format", "default") if k in was}, now, where)
        if "enum" in was and "enum" in now:
            yield from (
                f"{where} lost {value!r}" for value in was["enum"] if value not in now["enum"]
            )
        elif "enum" in (now if sent else was):
            yield f"{where} has {'gained' if sent else 'lost'} a list of values"

        needed, needs = set(was.get("required", [])), set(now.get("required", []))
        for name in needs - needed if sent else needed - needs:
            yield f"{where}.{name} is now {'required' if sent else 'optional'}"
        for bound in now.keys() & {*LOWER_BOUNDS, *UPPER_BOUNDS} if sent else ():
            wider = min if bound in LOWER_BOUNDS else max
            if bound not in was or wider(was[bound], now[bound]) != now[bound]:
                yield f"{where} has a tighter {bound}"

        inner = _members(now)
        for name, schema in _members(was).items():
            if name in inner:
                yield from _in_schema((old[0], schema), (new[0], inner[name]), where + name, sent)
            else:
                yield f"{where}{name} is gone"


def _members(schema):
    members = {f".{name}": each for name, each in schema.get("properties", {}).items()}
    return members | ({"[]": schema["items"]} if "items" in schema else {})
