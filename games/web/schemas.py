"""What the API's schemas share: strict bodies, and errors that a person can read."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field

from games.web.refusals import all_codes

_MOST_KB, _MOST_KB_OF_A_PACK = 16, 256


def most_body_bytes(api_path: str) -> int:
    return 1024 * (
        _MOST_KB_OF_A_PACK if api_path.startswith(("/api/pack", "/api/chains")) else _MOST_KB
    )


def body_too_large(api_path: str) -> str:
    most = most_body_bytes(api_path) // 1024
    return _("A request's body may be at most %(most)s KB.") % {"most": most}


def _allow_nulls(schema: dict[str, Any]) -> None:
    """The API takes a null as leaving the field out."""
    null = {"type": "null"}
    for name, field in schema["properties"].items():
        if null not in field.get("anyOf", []):
            schema["properties"][name] = {"anyOf": [field, null]}


class Body(BaseModel):
    """A JSON object. No type is coerced, and unknown fields are ignored."""

    model_config = ConfigDict(strict=True, frozen=True, json_schema_extra=_allow_nulls)


def complaint(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of pydantic's errors, as a sentence that names the field."""
    error = errors[0]
    reason = error["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{error['loc'][-1]}: {reason}." if error["loc"] else f"{reason}."


class Error(BaseModel):
    """A refusal. Its message is fit to show a player."""

    code: str = Field(json_schema_extra=lambda schema: schema.update(enum=[*all_codes()]))
    message: str


GET_ERRORS: dict[int, object] = dict.fromkeys([400, 413, 503], Error)
POST_ERRORS: dict[int, object] = dict.fromkeys([400, 403, 413, 429, 503], Error)
"""The refusals that any route may give."""
