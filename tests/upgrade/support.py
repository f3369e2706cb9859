"""What the recorder and the tests share."""

import json
import re
from pathlib import Path

from tests.support.site import Site

HERE = Path(__file__).parent


def site_at(time, folder, **options):
    """A site on SQLite, each of whose processes starts at this time, whatever the real date is."""
    clock = {"PYTHONPATH": str(HERE / "clock"), "TEST_START_TIME": time}
    return Site(folder, **{"DATABASE_URL": "", "REDIS_URL": "", **clock, **options})


def submit(visitor, path, **form):
    """Send a form, which has to be accepted."""
    form["csrfmiddlewaretoken"] = visitor.http.cookies["csrftoken"]
    response = visitor.http.post(path, data=form)
    assert response.status_code == 302, response.text


def answer_to(visitor, request):
    """The status of a request such as "GET /", and its JSON. An error's wording may change."""
    method, path = request.split()
    response = visitor.get(path) if method == "GET" else visitor.post(path)
    answer = {"status": response.status_code}
    if "json" in response.headers.get("Content-Type", ""):
        answer["json"] = (
            response.json() if response.is_success else {"code": response.json()["code"]}
        )
    return answer


def text_of(visitor, path):
    """A page's words, without its markup."""
    return " ".join(re.sub(r"<[^>]*>", " ", visitor.get(path).text).split())


def without(keys, value):
    """A JSON value, less these keys at any depth."""
    return json.loads(
        json.dumps(value),
        object_hook=lambda fields: {key: fields[key] for key in fields if key not in keys},
    )
