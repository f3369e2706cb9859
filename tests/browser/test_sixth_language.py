"""A language that is only a folder and a catalogue, whose sentences are long and marked.

So a text without the marks has not been through gettext, and a page that overflows would do so in
some real language too.
"""

import re
from datetime import UTC, datetime

import pytest
from babel.messages import pofile
from playwright.sync_api import expect

from tests.languages.support import (
    LOCALES,
    PLACE,
    ROOT,
    copy_project,
    forms,
    read_catalogue,
    run_in,
)
from tests.support.pages import post
from tests.support.site import Site

pytestmark = pytest.mark.slow

ABOUT = """
name = "Ítälíänö"
keyboard = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
example = ["mare", "male", "sale", "sole"]
alphabet.accented = ""
source = { kind = "list", path = "source.txt" }
"""
WORDS = "mare male sale sole solo volo vero velo vela tela mela mele però pera cera cara rara"
FOLDED = WORDS.replace("ò", "o").split()
ACCENTED = str.maketrans("aeiouyAEIOUY", "äéíöúýÄÉÍÖÚÝ")
PHONE = {"width": 320, "height": 568}

# The shown texts that hold a plain vowel, and are neither a word of the game nor someone's name.
UNTRANSLATED = """() => {
  const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    const exempt = "script, style, pre, code, noscript, [translate=no], [lang]:not(html)";
    if (!parentElement.closest(exempt)) texts.push(data);
  }
  for (const name of ["aria-label", "placeholder", "title"]) {
    const named = document.body.querySelectorAll(`[${name}]:not(.word)`);
    for (const each of named) texts.push(each.getAttribute(name));
  }
  return [document.title, ...texts];
}"""
NAMES = re.compile(
    r"Word Ladder|vera|Pip|Rusty|Sage|\S*127\.0\.0\.1\S*|\b[A-Z]+\b|"
    + "|".join(FOLDED)
    # What Django itself translates.
    + r"|Nome utente|.*[Pp]assword (non|deve|inserita).*|^(Conferma p|P)assword$"
    + r"|\w*(aio|embre)\b|marzo|aprile|maggio|giugno|luglio|agosto|ottobre"
    + r"|\b(luned|marted|mercoled|gioved|venerd)ì|sabato|domenica"
    + r"|\b(Gen|Feb|Mar|Apr|Mag|Giu|Lug|Ago|Set|Ott|Nov|Dic|Lun|Mer|Gio|Ven|Sab|Dom)\w*"
)


def lengthened(text):
    """By 40%, and with longer words."""
    if re.fullmatch(r"[dDjlFMNYHi:, ]+", text):  # a date's format
        return text
    parts = re.split(f"({PLACE.pattern})", text)
    parts[::2] = (
        re.sub(r"[^\W\d]+", lambda word: word[0] + "ö" * round(0.4 * len(word[0])), part)
        for part in parts[::2]
    )
    parts[::2] = (part.translate(ACCENTED) for part in parts[::2])
    return "".join(parts)


@pytest.fixture(scope="module")
def italian(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("project"))
    (folder := project / "solver/languages/it").mkdir()
    (folder / "language.toml").write_text(ABOUT)
    (folder / "source.txt").write_text(WORDS.replace(" ", "\n"))
    (folder / "clues.tsv").write_text("".join(f"{w}\tÍndízíö {n}\n" for n, w in enumerate(FOLDED)))
    (messages := project / LOCALES / "it/LC_MESSAGES").mkdir(parents=True)
    for path in (ROOT / LOCALES / "de/LC_MESSAGES").glob("*.po"):
        catalogue = read_catalogue(path)
        for message in filter(lambda each: each.id, catalogue):
            texts = list(map(lengthened, forms(message.id)))
            message.string = texts if message.pluralizable else texts[0]
        with (messages / path.name).open("wb") as file:
            pofile.write_po(file, catalogue)
    run_in(project, "-m", "solver.wordlist.build", "--language", "it")
    run_in(project, "-m", "django", "update_translations", "--compile-only")
    with Site(
        project.with_name("italian"), PYTHONPATH=str(project), LADDER_RATE_LIMITS="off"
    ) as site:
        # A picked daily could be one that the tests' own ladders would give away.
        daily = project / "daily.csv"
        daily.write_text(f"start,target,date\nvelo,mele,{datetime.now(UTC):%Y-%m-%d}\n")
        site.run("import_puzzles", daily, "--language", "it")
        yield site


@pytest.fixture
def faults():
    yield (found := set())
    assert sorted(found) == []


@pytest.fixture
def visit(italian, open_page, faults):
    """Gives a page and a function that checks it, at a path or as it stands."""

    def new_visitor():
        page = open_page(italian.url, {"viewport": PHONE}, locale="it-IT")
        page.context.set_extra_http_headers({"Accept-Language": "it-IT"})  # for `post`

        def check(path=None):
            if path:
                page.goto(italian.url + path)
            place = re.sub(r"[A-Z\d]{6}|\w{16}", "_", page.url.removeprefix(italian.url))
            if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
                faults.add((place, "overflows"))
            for text in page.evaluate(UNTRANSLATED):
                if re.search("[aeiou]", NAMES.sub("", text)):
                    faults.add((place, " ".join(text.split())))

        return page, check

    return new_visitor


def test_its_daily_can_be_played(visit):
    page, check = visit()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    check("/daily")
    state = post(page, "/api/daily/attempt", language="it")
    assert (state["language"], state["start"]) == ("it", "velo")

    check("/challenge/vero/cera?language=it")
    page.keyboard.type("vera\n")
    expect(page.locator("#notice")).to_contain_text("VERA")
    check()
    for _ in "vera":
        page.keyboard.press("Backspace")
    page.keyboard.type("pero\npera\ncera\n")
    expect(page.locator("#ladders")).to_be_visible()
    check()
    check(page.locator("#review").get_attribute("href"))


def test_its_pages_are_translated_and_fit_a_small_phone(visit):
    page, check = visit()
    post(page, "/api/me", name="Zöé")
    for path in (
        *("/", "/play", "/teach", "/practice", "/practice/choose", "/packs", "/packs/new", "/join"),
        *("/daily/archive", "/lobby", "/match/duel", "/leaderboard", "/install", "/notifications"),
        *("/account/sign-up", "/account/sign-in", "/account/delete-guest", "/privacy", "/language"),
        *(
            "/solver?start=mare&target=sole&language=it",
            "/worksheet?start=mare&target=sole&language=it",
        ),
    ):
        check(path)


def test_games_for_two_and_rooms_are_translated_and_fit_a_small_phone(visit):
    (host, check_host), (pupil, check_pupil) = visit(), visit()
    pair = {"start": "mare", "target": "sole"}
    for terms in ({"mode": "duel", "clock": 60}, {"mode": "race"}, {"mode": "coop"}):
        game = post(host, "/api/games", name="Zöé", language="it", **pair, **terms)["id"]
        for check in (check_host, check_pupil):
            check(f"/games/{game}")
        post(pupil, f"/api/games/{game}/join", name="Bö")
        check_pupil(f"/games/{game}")

    code = post(host, "/api/rooms", language="it", host_plays=False)["code"]
    check_pupil(f"/rooms/{code}")
    post(pupil, f"/api/rooms/{code}/join", name="Bö")
    pack = post(host, "/api/packs", language="it", puzzles=[{"words": WORDS.split()[:4]}])["slug"]
    post(host, f"/api/rooms/{code}/assign", pack=pack, pace="own")
    post(host, f"/api/rooms/{code}/rounds", **pair)
    for path in ("", "/ladders/1"):
        check_pupil(f"/rooms/{code}{path}")
    for path in ("", "/screen", "/report", "/passes"):
        check_host(f"/rooms/{code}{path}")
    for path in ("", "/edit"):
        check_host(f"/packs/{pack}{path}")
    check_host("/")
