"""A game for the browser tests to begin from."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.pages import headline, open_invitation


@pytest.fixture
def against_script(site, open_page):
    """Begins a game, and gives its id, the first player's page and their scripted opponent."""

    def begin_(device=DESKTOP, origin=site.url, **fields):
        page, rival = open_page(device=device), site.visitor()
        game = open_invitation(page, origin, name="Ada", **fields)
        rival.join(game, name="Bo")
        expect(headline(page)).to_have_text("Your turn")
        return game, page, rival

    return begin_
