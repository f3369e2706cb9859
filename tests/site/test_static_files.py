"""Static files, which a browser fetches once for each version of the site."""

import re

import pytest

from ladder_site.middleware.static_files import version


@pytest.fixture(scope="module")
def visitor(site):
    return site.visitor()


@pytest.fixture(scope="module")
def script(visitor):
    return re.search(r'"(/static/[^"]+\.js)"', visitor.get("/").text)[1]


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_pages_files_may_be_kept_for_good(visitor, script, encoding):
    plain = visitor.get(re.sub(r"v-\w+/", "", script))

    for _ in range(2):  # the second answer is from memory
        answer = visitor.http.get(script, headers={"Accept-Encoding": encoding})
        assert (answer.text, answer.headers["Cache-Control"]) == (
            plain.text,
            "max-age=31536000, public, immutable",
        )
        assert answer.headers.get("Content-Encoding", "identity") == encoding
        assert "Set-Cookie" not in answer.headers


@pytest.mark.parametrize("folder", ["", "v-0123456789/"])
def test_another_versions_address_works_but_is_not_kept(visitor, script, folder):
    answer = visitor.get(re.sub(r"v-\w+/", folder, script))

    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "max-age=0, public")


def test_part_of_a_file_is_not_remembered_as_the_whole(visitor, script):
    path = re.sub(r"(v-\w+/).*", r"\1site/fonts/outfit-LICENSE.txt", script)

    part = visitor.http.get(path, headers={"Range": "bytes=0-9"})

    assert (part.status_code, len(part.content)) == (206, 10)
    assert "SIL Open Font License" in visitor.get(path).text


def test_the_version_changes_with_any_file(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    versions = []
    for text in ("one", "two", "one"):
        (tmp_path / "script.js").write_text(text)
        versions.append(version.__wrapped__())

    assert versions[0] == versions[2] != versions[1]


def test_the_bundle_has_the_scripts_that_pages_name_and_no_others(settings):
    templates = "".join(f.read_text() for f in settings.ASSETS_DIR.glob("templates/**/*.html"))
    named = set(re.findall(r'<meta name="script" content="([^"]+)">', templates))
    main = (settings.ASSETS_DIR / "static/site/main.js").read_text()

    assert "play/page" in named
    assert named == set(re.findall(r'"([^"]+)": \(\) => import', main))


def test_a_page_fetches_one_script(open_page, site):
    page = open_page(f"{site.url}/daily")

    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name.rpartition("/")[2] for name in fetched if ".js" in name] == ["bundle.js"]
