"""What two players see while the database is away."""

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import expect_ladder, join, open_invitation, play
from tests.support.site import Site


def test_a_move_made_in_an_outage_waits_and_then_counts(tmp_path, postgres, open_page):
    with Site(tmp_path / "site", DATABASE_URL=postgres.new_database()) as site:
        ada, bo = open_page(device=PHONE), open_page()
        open_invitation(ada, site.url, name="Ada")
        join(bo, ada.url, "Bo")
        expect(ada.get_by_role("heading", level=1)).to_have_text("Your turn")

        postgres.stop()
        try:
            play(ada, "cot")
            expect(ada.locator("#notice")).to_contain_text("Wait a moment")
            bo.reload()
            expect(bo.get_by_role("heading", level=1)).to_have_text("Back in a moment")
        finally:
            postgres.start()

        expect_ladder(ada, "cat", "cot")
        expect(ada.locator("#notice")).not_to_contain_text("Wait a moment")
        expect_ladder(bo, "cat", "cot")
