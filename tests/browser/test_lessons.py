"""A week's lesson: a wall, a phone and a laptop."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import NARROW_PHONE, PHONE
from tests.support.pages import assert_well_made_in_both_themes, button, post, press

pytestmark = pytest.mark.slow

LADDERS = [
    {"words": ["cap", "clap", "clip"], "clues": [None, "What hands do", None]},
    {"words": ["at", "hat", "hot"]},
]
# Headless Chromium has no voices.
VOICES = """
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: %s }];
speechSynthesis.speak = ({ text }) => (window.said = text);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


@pytest.fixture
def teacher(site, open_page):
    page = open_page(site.url)
    page.goto(
        f"{site.url}/packs/{post(page, '/api/packs', title='Blends', puzzles=LADDERS)['slug']}"
    )
    return page


def give(teacher, how):
    press(teacher, how)
    teacher.wait_for_url("**/rooms/**")
    return teacher.url.removesuffix("/screen")


def enter(page, room, name):
    page.goto(room)
    page.get_by_role("textbox", name="Your name").fill(name)
    press(page, "Join")


def answer(page, clue_number, word):
    expect(page.locator("#clue-number")).to_contain_text(f"Clue {clue_number}")
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def test_the_host_steps_through_a_lesson_with_one_key(teacher, open_page):
    def step(until):
        teacher.wait_for_timeout(1100)  # an earlier press would be taken for a double one
        teacher.keyboard.press("ArrowRight")
        expect(teacher.locator("#main")).to_have_attribute("data-phase", until)

    pupil = open_page(device=PHONE)
    pupil.add_init_script(VOICES % "true")
    enter(pupil, give(teacher, "Play on the wall"), "Ada")
    step("playing")
    expect(teacher.locator("#terms-of-round")).to_have_text("Ladder 1 of 2")

    press(pupil, "Read the clue aloud")
    assert pupil.evaluate("said") == "What hands do"
    answer(pupil, "1 of 2 · Add one letter", "cup")
    expect(pupil.locator("#notice")).to_contain_text("Good try!")
    step("over")

    expect(teacher.locator("#answers .tricky")).to_have_text("CLAPWhat hands do1 found it tricky")
    assert "cup" not in teacher.locator("#main").inner_text().lower()
    assert_well_made_in_both_themes(teacher)
    for phase in ("playing", "over", "podium"):
        step(phase)


def test_a_narrow_phone_shows_a_deadlines_time_as_well_as_its_day(teacher):
    give(teacher, "Set as homework")
    teacher.set_viewport_size(NARROW_PHONE["viewport"])
    field = teacher.get_by_label("Due")
    field.fill("2099-03-13T09:00")
    shown = field.bounding_box()["width"]

    field.evaluate("(field) => (field.style.width = 'max-content')")

    assert shown >= field.bounding_box()["width"]


def test_homework_goes_home_by_a_pass_and_ends_in_next_weeks_pack(teacher, open_page):
    room, at_school, at_home = (
        give(teacher, "Set as homework"),
        open_page(),
        open_page(device=PHONE),
    )
    teacher.get_by_label("Due").fill("2099-03-13T09:00")
    teacher.locator("#due-form button").click()
    at_home.add_init_script(VOICES % "false")

    enter(at_school, room, "Ada")
    expect(at_school.locator("#assignment-terms")).to_contain_text("2 ladders left · Due Friday")
    at_school.get_by_role("link", name="Start", exact=True).click()
    answer(at_school, 1, "cup")
    expect(at_school.locator("#notice")).to_contain_text("Good try!")
    at_school.keyboard.press("Escape")
    answer(at_school, 1, "clap")
    expect(at_school.locator("#clue-number")).to_contain_text("Clue 2")
    teacher.get_by_role("link", name="Print the passes").click()

    enter(at_home, room, "Ada")
    at_home.get_by_label("Pass", exact=True).fill(teacher.locator(".pass").inner_text())
    press(at_home, "Carry on")
    at_home.get_by_role("link", name="Start", exact=True).click()
    expect(button(at_home, "Read the clue aloud")).to_be_hidden()
    answer(at_home, 2, "clip")
    at_home.get_by_role("link", name="Next ladder").click()
    at_home.wait_for_url("**/ladders/2")
    answer(at_home, 1, "hat")
    answer(at_home, 2, "hot")
    at_home.get_by_role("link", name="Finish").click()
    expect(at_home.locator("#homework-done")).to_contain_text("Well done")
    assert_well_made_in_both_themes(at_home)
    expect(at_school.locator("#join")).to_be_visible()

    teacher.goto(f"{room}/report")
    expect(teacher.locator(".hard-words tbody tr")).to_have_text("CLAP 1 cup", use_inner_text=True)
    assert_well_made_in_both_themes(teacher)
    press(teacher, "Make a pack of these words")
    expect(teacher.get_by_label("The pack's title")).to_have_value("Again: Blends")


def test_the_report_on_thirty_pupils_prints_on_one_page(site, teacher):
    code = post(teacher, "/api/rooms", host_plays=False)["code"]
    post(teacher, f"/api/rooms/{code}/assign", pack="kitchen", pace="own", mode="clued")
    for number in range(30):
        pupil = site.visitor()
        pupil.post(f"/api/rooms/{code}/join", name=f"Alexandra Smith {number}")
        for ladder in (number % 12 + 1, 12 - number % 12):
            game = pupil.post(f"/api/rooms/{code}/play", number=ladder).json()
            with pupil.socket(game["id"]) as socket:
                assert not socket.ask("move", after=game["start"], word=f"zz{'z' * ladder}")["ok"]

    teacher.goto(f"{site.url}/rooms/{code}/report")

    expect(teacher.locator(".needs-help")).to_have_count(30)
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(teacher.pdf(format=paper))).pages) == 1
