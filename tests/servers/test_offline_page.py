"""The service worker in real Firefox and WebKit."""

import pytest

from tests.support.other_browsers import firefox, webkit
from tests.support.waiting import wait_until


@pytest.mark.parametrize("open_window", [firefox, webkit])
def test_a_page_says_when_the_site_is_out_of_reach_and_comes_back(own_site, tmp_path, open_window):
    with open_window(tmp_path) as window:
        window.visit(f"{own_site.url}/about")
        state = "return navigator.serviceWorker.controller?.state"
        wait_until(lambda: window.driver.execute_script(state) == "activated")
        window.visit(f"{own_site.url}/Practice/")  # which is redirected
        window.expect("h1", "Practice")

        own_site.kill()
        window.visit(f"{own_site.url}/packs/kitchen")
        window.expect("h1", "You are offline")

        own_site.start()
        window.expect("h1", "In the kitchen")
