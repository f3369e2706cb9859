import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_well_made
from tests.support.site import ADMIN_PASSWORD


@pytest.fixture
def sign_in(own_site, open_page):
    def sign_in_(device, scheme):
        own_site.make_admin()
        page = open_page(f"{own_site.url}/admin/", device, color_scheme=scheme)
        page.get_by_label("Username").fill("admin")
        page.get_by_label("Password").fill(ADMIN_PASSWORD)
        page.get_by_role("button", name="Log in").click()
        return page

    return sign_in_


def go(page, name):
    page.get_by_role("navigation", name="Curation").get_by_role("link", name=name).click()


def test_a_curator_replaces_todays_puzzle_and_fills_the_month(own_site, sign_in, open_page):
    visitor = own_site.visitor()
    assert visitor.get("/api/daily").json()["start"] != "cold"
    player = open_page(f"{own_site.url}/daily")
    first_word = visitor.get("/api/daily").json()["start"]
    page = sign_in(DESKTOP, "light")

    go(page, "Calendar")
    page.get_by_role("link", name="Replace today’s").click()
    page.get_by_label("Start").fill("cold")
    page.get_by_label("Target").fill("wxrm")
    page.keyboard.press("Enter")
    expect(page.get_by_text("WXRM is not in the word list.")).to_be_visible()
    page.get_by_label("Target").fill("warm")
    page.get_by_role("button", name="Save and continue editing").click()
    expect(page.get_by_text("Par is 4 steps.")).to_be_visible()
    assert_well_made(page)
    assert visitor.get("/api/daily").json()["start"] == "cold"
    player.keyboard.type(f"z{first_word[1:]}\n")
    expect(player.locator("#notice")).to_contain_text("The puzzle was replaced before you began.")

    go(page, "Calendar")
    expect(page.get_by_role("link", name="Replace today’s")).to_be_visible()
    page.get_by_role("link", name="Fill the next 30 days").click()
    first = page.locator("#day-0 .verdict")
    ladder = first.text_content()
    page.get_by_role("button", name="Another").first.click()
    expect(first).not_to_have_text(ladder)
    page.get_by_role("button", name="Another").last.click()
    page.locator("#day-20 .word").first.fill("zzzz")
    page.get_by_role("button", name="Schedule these").last.click()
    expect(page.get_by_text("Nothing is scheduled yet")).to_be_in_viewport()
    page.locator("#day-20").get_by_role("button", name="Another").click()
    expect(page.get_by_text("Nothing is scheduled yet")).to_be_hidden()
    page.get_by_role("button", name="Schedule these").first.click()
    expect(page.get_by_text("Each of the next 30 days has a puzzle.")).to_be_visible()
    assert_well_made(page)


def test_a_curator_imports_a_table_and_edits_a_word_on_a_phone(sign_in):
    page = sign_in(PHONE, "dark")
    table = {"name": "plan.csv", "mimeType": "text/csv", "buffer": b"Start;End\nLEAD;GOLD\n"}
    page.get_by_text("Day by day").click()
    expect(page.get_by_role("region", name="The last 30 days").get_by_role("row")).to_have_count(31)
    assert_well_made(page)

    go(page, "Import")
    page.get_by_label("File").set_input_files(table)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("Preview: 1 new.")).to_be_visible()
    assert_well_made(page)
    page.get_by_role("button", name="Confirm import").click()
    expect(page.get_by_text("Imported: 1 new.")).to_be_visible()
    expect(page.get_by_role("link", name="LEAD to GOLD")).to_be_visible()

    go(page, "Word list")
    page.get_by_role("textbox", name="Words").fill("zorp")
    page.get_by_label("Change", exact=True).select_option("rare")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("None is altered or broken.")).to_be_visible()
    assert_well_made(page)
    page.get_by_role("button", name="Make this change").click()
    expect(page.get_by_text("Changed 1 word.")).to_be_visible()


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_a_curator_turns_a_theme_into_a_pack(own_site, sign_in, device, scheme):
    page = sign_in(device, scheme)
    go(page, "Themes")
    page.get_by_label("The theme's words").fill("rose, card, date, ring")
    page.get_by_role("button", name="Find the fair pairs").click()
    row = page.locator(".theme-pairs li", has=page.get_by_label("Title for CARD to RING"))
    row.get_by_label("Title for").fill("Be mine")
    row.get_by_label("Reverse").check()
    assert_well_made(page)

    with page.context.expect_page() as trial:
        row.get_by_role("link", name="Test-play").click()
    expect(trial.value.get_by_role("heading", level=1)).to_have_text("Be mine")
    expect(trial.value.locator("#rungs")).to_contain_text("ring")

    page.get_by_role("button", name="Find the fair pairs").click()  # asks first, and is told no
    page.get_by_label("Put the ticked pairs").select_option("new")
    page.get_by_label("The new pack's title").fill("Valentine's")
    page.get_by_role("button", name="Add 1 ticked pair").dblclick()
    expect(page.get_by_text("has 1 puzzle.")).to_be_visible()
    expect(page.get_by_label("Put the ticked pairs")).to_have_value("pack:valentines")

    [first, *_] = own_site.visitor().get("/api/packs").json()["packs"]
    assert [(p["start"], p["title"]) for p in first["puzzles"]] == [("ring", "Be mine")]


def test_a_file_from_excel_is_given_its_encoding_without_a_second_upload(sign_in, tmp_path):
    (file := tmp_path / "plan.csv").write_text(
        "start,target,title\ncat,dog,Café “chaud”\n", "cp1252"
    )
    page = sign_in(PHONE, "light")
    go(page, "Import")
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Preview").click()

    first = page.get_by_role("radio").first
    expect(first).to_have_accessible_name("Windows-1252 (Excel's plain CSV) Café “chaud”")
    expect(first).to_be_checked()
    assert_well_made(page)
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_role("cell", name="Café “chaud”")).to_be_visible()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_curator_switches_language_and_stays_in_it(sign_in, device):
    page = sign_in(device, "light")
    switch = page.get_by_role("navigation", name="Words in")

    go(page, "Calendar")
    switch.get_by_role("link", name="Español").click()
    page.get_by_role("link", name="Fill the next 30 days").click()
    page.get_by_label("Days").fill("3")
    page.get_by_role("button", name="Propose afresh").click()
    page.get_by_role("button", name="Schedule these").first.click()
    expect(page.get_by_text("27 of the next 30 days")).to_be_visible()
    expect(switch.locator("[aria-current]")).to_have_text("Español")
    assert_well_made(page)

    go(page, "Word list")
    page.get_by_role("textbox", name="Words").fill("Añó")
    page.get_by_label("Change").select_option("rare")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("row", name="AÑO Everyday Rare")).to_be_visible()
    assert_well_made(page)
