"""What /api/openapi.json says that Ninja cannot read from a route's signature."""

from http import HTTPStatus
from typing import Any

from ninja import NinjaAPI
from pydantic import BaseModel

from ladder_site.answers import Daily, Error, Me, Solution, State, Thanks

# For each path: its answer's status and shape, and the refusals that are its own.
_ANSWERS: dict[str, tuple[int, type[BaseModel], list[int]]] = {
    "/api/me": (200, Me, []),
    "/api/games": (201, State, []),
    "/api/games/{game_id}": (200, State, [404]),
    "/api/games/{game_id}/join": (200, State, [404, 409]),
    "/api/daily": (200, Daily, [404]),
    "/api/daily/attempt": (200, State, [404]),
    "/api/solve": (200, Solution, [403]),
    "/api/words/suggest": (200, Thanks, []),
}
_REFUSALS = {"get": [400, 413, 503], "post": [400, 403, 413, 429, 503]}
_CSRF = {
    "CsrfToken": {
        "type": "apiKey",
        "in": "header",
        "name": "X-CSRFToken",
        "description": "The value of the csrftoken cookie, which GET / sets. Send the cookie too.",
    }
}


class DescribedAPI(NinjaAPI):
    def get_openapi_schema(self, *args: Any, **kwargs: Any) -> Any:
        schema = super().get_openapi_schema(*args, **kwargs)
        shapes = schema["components"]["schemas"]
        schema["components"]["securitySchemes"] = _CSRF
        for path, operations in schema["paths"].items():
            status, answer, refusals = _ANSWERS[path]
            for method, operation in operations.items():
                models = {status: answer} | dict.fromkeys(_REFUSALS[method] + refusals, Error)
                operation["responses"] = {
                    n: _response(n, models[n], shapes) for n in sorted(models)
                }
                if method == "get":
                    del operation["security"]
        return schema


def _response(status: int, model: type[BaseModel], shapes: dict[str, Any]) -> dict[str, Any]:
    """Describe a response, and add the shapes that it refers to."""
    reference = "#/components/schemas/{model}"
    shape = model.model_json_schema(ref_template=reference)
    shapes.update(shape.pop("$defs", {}) | {model.__name__: shape})
    body = {"schema": {"$ref": reference.format(model=model.__name__)}}
    return {"description": HTTPStatus(status).phrase, "content": {"application/json": body}}
