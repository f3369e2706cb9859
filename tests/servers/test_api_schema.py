"""Schemathesis against a live site. Set FUZZ_SEED and FUZZ_EXAMPLES to search further."""

import os
import subprocess

from tests.support.site import LADDER, Site

SETTINGS = """
# Whether a word is listed, or a name allowed, is more than a schema can say.
[checks.positive_data_acceptance]
expected-statuses = ["2xx", "400", "403", "404", "409"]

# Left to itself it tries SUGGEST, whose address is also a route that takes a POST.
[[operations]]
include-path = "/api/words/{word}"
parameters = { "path.word" = "cots" }
"""


def test_the_api_keeps_to_its_schema(postgres, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(SETTINGS)
    settings = {"DATABASE_URL": postgres.new_database(), "LADDER_RATE_LIMITS": "off"}
    with Site(tmp_path / "site", **settings) as site:
        ada = site.visitor()
        ada.post("/api/me")
        cookies = ada.http.cookies
        done = subprocess.run(
            [
                *(LADDER.with_name("schemathesis"), "run", f"{site.url}/api/openapi.json"),
                *("--header", "Cookie: " + "; ".join(f"{k}={v}" for k, v in cookies.items())),
                *("--header", f"X-CSRFToken: {cookies['csrftoken']}"),
                *("--seed", os.environ.get("FUZZ_SEED", "1")),
                *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "20")),
                *("--checks", "all", "--suppress-health-check", "all", "--no-color"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert site.sql("SELECT 1 FROM play_game"), "It never got as far as making a game."
