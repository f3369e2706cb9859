"""The manifest, the service worker's script, and what an iPhone's guest is told."""

import io
import json
import re

import pytest
from PIL import Image

from games.players.models import Player
from tests.support.stored_games import post

pytestmark = pytest.mark.django_db

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"}
NAME = """<i>Zoë's</i> "Rungs" \\"""


def image_at(client, path):
    return Image.open(io.BytesIO(client.get(path).content))


@pytest.mark.parametrize("path", ["/", "/daily", "/join", "/account/sign-in", "/nowhere"])
def test_every_page_links_the_manifest_and_an_icon_for_iphones(client, path):
    page = client.get(path).text

    assert (
        '<link rel="manifest" href="/manifest.webmanifest" crossorigin="use-credentials">' in page
    )
    icon = image_at(client, re.search(r'"apple-touch-icon" href="(.*?)"', page)[1])
    assert (icon.size, icon.mode) == ((180, 180), "RGB")  # iOS fills what is clear with black


def test_the_manifest_has_the_sites_name_and_icons_of_the_sizes_that_it_says(client, settings):
    settings.LADDER_SITE_NAME = NAME
    answer = client.get("/manifest.webmanifest")
    manifest, icons = answer.json(), answer.json()["icons"]

    assert (manifest["name"], manifest["short_name"]) == (NAME, NAME)
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {(icon["purpose"], icon["sizes"]) for icon in icons} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    for icon in icons:
        assert "{}x{}".format(*image_at(client, icon["src"]).size) == icon["sizes"]
    assert not answer.cookies


def test_the_worker_is_checked_for_changes_and_holds_the_sites_name_as_text(client, settings):
    settings.LADDER_SITE_NAME = NAME
    answer = client.get("/service-worker.js")
    constants = dict(re.findall(r'const (\w+) = (".*");', answer.text))

    assert (answer["Cache-Control"], answer.cookies) == ("no-cache", {})
    again = client.get("/service-worker.js", headers={"If-None-Match": answer["ETag"]})
    assert again.status_code == 304
    assert json.loads(constants["SITE_NAME"]) == NAME
    assert "&lt;i&gt;Zoë" in json.loads(constants["OFFLINE_PAGE"])


def test_only_a_guest_on_an_old_iphone_is_told_on_the_home_page_how_to_keep_their_streak(client):
    def is_told(headers):
        return "make an account first to keep your streak" in client.get("/", headers=headers).text

    assert not is_told(IPHONE)
    post(client, "/api/me")
    assert is_told(IPHONE)
    assert not is_told({})
    for version in ("17_2", "18_0"):
        assert not is_told({"User-Agent": IPHONE["User-Agent"].replace("17_0", version)})
    client.force_login(Player.objects.create(username="ada"))
    assert not is_told(IPHONE)
