"""The site as it is when installed, away from the checkout."""

import re
import subprocess
import sys

import pytest

from tests.support.classic import begin_game, connected
from tests.support.site import Site


@pytest.mark.slow
def test_an_installed_wheel_serves_pages_static_files_and_games(tmp_path, pytestconfig):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=pytestconfig.rootpath, check=True)

    installed = tmp_path / "installed"
    python("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    python(
        "pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", installed, wheel
    )

    with Site(tmp_path / "data", installed / "bin/ladder", PYTHONPATH=str(installed)) as site:
        assets = site.shell("from django.conf import settings; print(settings.ASSETS_DIR)")
        assert assets == str(installed.resolve() / "ladder_site")

        game, ada, _ = begin_game(site)
        paths = ["/", "/about", "/daily", "/admin/login/", f"/games/{game}", "/worksheet"]
        pages = [ada.get(path) for path in (*paths, "/packs/kitchen", "/api/words/cots")]
        assert {page.status_code for page in pages} == {200}
        files = {path for page in pages for path in re.findall(r'"(/static/[^"]+)"', page.text)}
        assert len(files) > 5
        for path in (*files, "/static/site/fonts/outfit-latin.woff2"):
            assert ada.get(path).status_code == 200, path
        with connected(game, ada) as [socket]:
            socket.play("cat", "cot")
