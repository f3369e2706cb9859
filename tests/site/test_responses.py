"""What every response of a running site has in common."""

import pytest


@pytest.fixture(scope="module")
def visitor(site):
    return site.visitor()


@pytest.mark.parametrize("path", ["/", "/daily", "/nowhere", "/admin/login/"])
def test_pages_have_a_strict_content_security_policy(visitor, path):
    policy = visitor.get(path).headers["Content-Security-Policy"]

    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["play/game.js", "site/site.css", "admin/css/base.css"])
def test_a_static_file_is_compressed_and_not_sent_twice(visitor, path):
    first = visitor.get(f"/static/{path}")
    assert first.headers["Content-Encoding"] == "gzip"

    again = visitor.http.get(f"/static/{path}", headers={"If-None-Match": first.headers["ETag"]})

    assert again.status_code == 304


@pytest.mark.parametrize("path", ["/nowhere", "/static/", "/static/%00", "/static/..%2Fmanage.py"])
def test_a_missing_page_is_the_sites_own_and_debug_is_off(visitor, path):
    response = visitor.get(path)

    assert response.status_code == 404
    assert "A missing rung" in response.text


def test_another_host_name_is_refused_with_the_way_out(visitor):
    response = visitor.http.get("/", headers={"Host": "elsewhere.example"})

    assert response.status_code == 400
    assert "LADDER_PUBLIC_URL" in response.text


def test_a_malformed_content_type_is_no_fault_of_the_sites(visitor):
    response = visitor.http.get("/", headers={"Content-Type": "text/plain; a*=bogus''%41"})

    assert response.status_code == 200


@pytest.mark.parametrize(("megabytes", "status"), [(3, 400), (7, 413)])
def test_an_oversized_form_is_refused(visitor, megabytes, status):
    response = visitor.http.post("/admin/login/", data={"username": "a" * megabytes * 2**20})

    assert response.status_code == status


def test_the_site_is_healthy(visitor):
    assert visitor.get("/healthz").status_code == 200
