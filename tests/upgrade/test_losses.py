"""The comparison of OpenAPI documents tells a loss from an addition."""

import json
from functools import reduce
from operator import getitem

import pytest

from tests.upgrade import losses
from tests.upgrade.support import HERE

GONE = object()
SOLVE, SCHEMAS = "paths /api/solve get", "components schemas"


def lost_by_setting(place, value):
    text = (HERE / "releases" / "release_1" / "openapi.json").read_text()
    old, new = json.loads(text), json.loads(text)
    *path, last = (int(key) if len(key) == 1 else key for key in place.split())
    parent = reduce(getitem, path, new)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return list(losses.in_openapi(old, new))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /api/solve", GONE),
        (SOLVE, GONE),
        (f"{SOLVE} operationId", "solve"),
        (f"{SOLVE} parameters 0", GONE),
        (f"{SOLVE} responses 403", GONE),
        ("paths /api/daily get parameters 0 required", True),
        ("paths /api/me post requestBody required", True),
        ("components securitySchemes CsrfToken", GONE),
        (f"{SCHEMAS} NewGame properties clock", GONE),
        (f"{SCHEMAS} NewGame properties clock anyOf 0 maximum", 60),
        (f"{SCHEMAS} NewGame properties length anyOf 0 default", 5),
        (f"{SCHEMAS} NewGame properties start anyOf 0 enum", ["cat"]),
        (f"{SCHEMAS} NewGame required", ["mode"]),
        (f"{SCHEMAS} Player properties score", GONE),
        (f"{SCHEMAS} Player properties score type", "string"),
        (f"{SCHEMAS} Player required 0", GONE),
        (f"{SCHEMAS} State properties id", {"anyOf": [{"type": "string"}, {"type": "null"}]}),
        (f"{SCHEMAS} State properties deadline anyOf 0 format", GONE),
        (f"{SCHEMAS} Termination enum 0", GONE),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_loss_is_found(place, value):
    assert lost_by_setting(place, value)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (f"{SOLVE} responses 429", {}),
        (f"{SCHEMAS} NewGame properties room", {"type": "string"}),
        (f"{SCHEMAS} NewGame properties clock anyOf 0 maximum", 7200),
        (f"{SCHEMAS} Player properties rating anyOf 0", {"$ref": "#/components/schemas/Me"}),
        (f"{SCHEMAS} State properties mode enum", ["classic", "duel", "race", "coop", "solo"]),
        (f"{SCHEMAS} Presence enum", ["here", "away", "gone", "idle"]),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_an_addition_is_no_loss(place, value):
    assert lost_by_setting(place, value) == []
