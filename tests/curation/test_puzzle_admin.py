import datetime as dt

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.curation.sheets.dates import spelled
from games.players.models import Player
from games.puzzles.dailies import pick_daily
from games.puzzles.models import Puzzle
from tests.curation.support import (
    PUZZLES,
    SUGGESTIONS,
    WORDS,
    act,
    add,
    play,
    puzzle,
    stored,
    text_of,
)
from tests.puzzles.fixtures import day


def listed(client, query=""):
    return [each.start for each in client.get(f"{PUZZLES}?{query}").context["cl"].result_list]


def test_two_words_are_enough_and_the_figures_follow(curator):
    add(curator, start=" Cold", target="WARM")

    saved = Puzzle.objects.get()
    page = text_of(curator.get(f"{PUZZLES}{saved.pk}/change/"))
    assert (saved.pair, saved.par, saved.fair) == (("cold", "warm"), 4, True)
    assert "<li>CORD</li>" in page
    assert f"It has {saved.ladder_count} shortest ladders" in page


def test_an_unfair_puzzle_saves_with_a_warning(curator):
    assert "unfair: par is 4, but 5 in everyday words" in add(curator, start="head", target="tail")
    assert Puzzle.objects.get().fair is False


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"target": "rhythm"}, "No ladder"),
        ({"target": "zzzz"}, "ZZZZ is not in the word list"),
        ({"target": "cold"}, "different words"),
        ({"target": "evil"}, "No ladder"),
        ({"target": ""}, "required"),
        ({"date": day(-1)}, "That day is past"),
        ({"date": day(1)}, "already taken by CAT to DOG"),
        ({"date": "3/4/2027"}, "like 2027-03-14"),
    ],
)
def test_an_invalid_puzzle_is_refused_on_the_form(curator, fields, reason):
    puzzle("cat dog", 1)

    assert reason in add(curator, **{"start": "cold", "target": "warm"} | fields)
    assert Puzzle.objects.count() == 1


def test_the_sites_own_pick_makes_way_and_a_curators_does_when_asked(curator):
    picked = pick_daily(day(0), "en")

    add(curator, start="cold", target="warm", date=day(0))
    add(curator, start="cat", target="dog", date=day(0), replace="on")

    assert Puzzle.objects.get(date=day(0)).start == "cat"
    assert {each.pair for each in Puzzle.objects.reserve()} == {picked.pair, ("cold", "warm")}


@pytest.mark.parametrize("offset", [0, -1], ids=["played", "past"])
def test_only_the_title_of_a_settled_day_can_change(curator, offset):
    settled, other = puzzle("cold warm", offset), puzzle("cat dog", 5)
    if offset == 0:
        play(settled)
    page = f"{PUZZLES}{settled.pk}"

    late = curator.post(f"{page}/change/", {"start": "cord", "target": "warm", "date": day(9)})
    curator.post(f"{page}/change/", {"title": "Thaw"})
    add(curator, start="lead", target="gold", date=day(offset), replace="on")
    act(curator, "delete_selected", settled, post="yes")

    assert "only its title can change" in text_of(late)
    assert "must stay" in text_of(act(curator, "swap_days", settled, other))
    assert "must stay" in text_of(act(curator, "unschedule", settled, other))
    assert "must stay" in text_of(curator.post(f"{page}/delete/", {"post": "yes"}, follow=True))
    assert stored() == {("cold", "warm", day(offset), "Thaw"), ("cat", "dog", day(5), "")}


def test_a_day_is_past_by_the_sites_own_midnight(curator, clock, settings):
    settings.TIME_ZONE = "Pacific/Kiritimati"
    midnight = dt.datetime.combine(day(1), dt.time(10), dt.UTC)

    clock.move_to(midnight - dt.timedelta(minutes=1))
    assert "was added" in add(curator, start="cat", target="dog", date=day(1))
    clock.move_to(midnight)
    assert "is past" in add(curator, start="cold", target="warm", date=day(1), replace="on")


def test_days_can_be_swapped_and_emptied(curator):
    one, other = puzzle("cold warm", 0), puzzle("cat dog", 4)

    assert "exactly two" in text_of(act(curator, "swap_days", one))
    act(curator, "swap_days", one, other)
    assert stored() == {("cold", "warm", day(4), ""), ("cat", "dog", day(0), "")}
    act(curator, "unschedule", one)
    assert Puzzle.objects.reserve().get() == one


def test_the_list_filters_and_searches(curator):
    puzzle("cat dog", -1)
    puzzle("head tail", title="Toss a coin")
    puzzle("wheat bread", 40)
    puzzle("lead gold", 0)
    found = {
        "": ["lead", "wheat", "head", "cat"],
        "when=past": ["cat"],
        "when=reserve": ["head"],
        "fair__exact=0": ["head"],
        "difficulty__exact=hard": ["wheat"],
        "length=5": ["wheat"],
        "par=3&ladders=1": ["lead"],
        "q=LEAD+to+GOLD": ["lead"],
        "q=goad": ["lead"],
        "q=toss": ["head"],
        "q=hard": ["wheat"],
        "q=2027-04": ["wheat"],
        f"q={spelled(day(40))}": ["wheat"],
        f"q={day(0):%d+%b}".lower(): ["lead"],
        "q=6": ["wheat"],
        "q=par+7": [],
        "q=par+3": ["lead", "cat"],
        "q=7": [],
    }

    assert {query: listed(curator, query) for query in found} == found
    for column in range(1, 10):
        assert len(listed(curator, f"o={column}&_facets=1")) == 4


def test_a_played_day_shows_how_players_did(curator):
    daily = puzzle("cold warm", 0)
    for over_par in (0, 1, 1, None):
        play(daily, over_par)

    assert "4 finished, 25% at par" in text_of(curator.get(PUZZLES))
    assert "4 finished, 25% at par" in text_of(curator.get(f"{PUZZLES}calendar/"))
    assert "50% (2)" in text_of(curator.get(f"{PUZZLES}{daily.pk}/change/"))


@pytest.mark.parametrize("page", [PUZZLES, f"{PUZZLES}calendar/"])
def test_a_list_makes_a_fixed_number_of_queries(curator, page):
    def queries():
        curator.get(page)
        with CaptureQueriesContext(connection) as made:
            curator.get(page)
        return len(made)

    play(puzzle("cat dog", 0))
    few = queries()
    for offset in range(1, 12):
        play(puzzle("cat dog", offset))

    assert queries() == few


PAGES = [PUZZLES + page for page in ("", "calendar/", "fill/?days=1", "import/", "export.csv")]
PAGES += [WORDS, "/admin/puzzles/wordedit/", SUGGESTIONS]


def test_curators_can_curate_and_nothing_else(curator):
    others = ["/admin/players/player/", "/admin/auth/group/", "/admin/play/game/"]

    assert {curator.get(page).status_code for page in PAGES} == {200}
    assert {curator.get(page).status_code for page in others} == {403}


def test_nobody_else_can_curate(db, client):
    def statuses():
        posted = [client.post(page) for page in (WORDS, f"{PUZZLES}fill/", f"{PUZZLES}import/")]
        return {response.status_code for response in [*map(client.get, PAGES), *posted]}

    assert statuses() == {302}
    client.force_login(Player.objects.create(username="staff", is_staff=True))
    assert statuses() == {403}


def test_a_broken_puzzle_shows_its_fault_and_none_of_its_old_figures(curator):
    broken = puzzle("cold warm")
    Puzzle.objects.update(fault="not_a_word", fault_values={"word": "warm"})

    page = text_of(curator.get(f"{PUZZLES}{broken.pk}/change/"))

    assert "WARM is not in the word list." in page
    assert "Fair" not in page
    assert "icon-yes" not in curator.get(PUZZLES).text
    assert "cold,warm,,,,,broken" in curator.get(f"{PUZZLES}export.csv").text
    for query in ("fair__exact=1", "par=4", "difficulty__exact=easy", "q=par+4", "q=cord"):
        assert listed(curator, query) == []


@pytest.mark.parametrize(("offset", "why"), [(0, "it has been played"), (-1, "its day is past")])
def test_a_refusal_to_delete_gives_its_reason(curator, offset, why):
    settled, other = puzzle("cold warm", offset), puzzle("cat dog", 5)
    play(settled)

    pages = [
        curator.get(f"{PUZZLES}{settled.pk}/delete/", follow=True),
        act(curator, "delete_selected", settled, other),
    ]

    for page in map(text_of, pages):
        assert f"Nothing was deleted. COLD to WARM must stay: {why}." in page
        assert "permission" not in page


def test_an_unplayed_puzzle_can_be_deleted(curator):
    one, other = puzzle("cold warm", 0), puzzle("cat dog")

    curator.post(f"{PUZZLES}{one.pk}/delete/", {"post": "yes"})
    assert "Are you sure" in text_of(act(curator, "delete_selected", other))
    act(curator, "delete_selected", other, post="yes")

    assert stored() == set()


@pytest.mark.parametrize("forged", ["abc", "", "1.5", "9" * 30, "\0"])
@pytest.mark.parametrize(
    ("page", "action"),
    [(PUZZLES, "unschedule"), (SUGGESTIONS, "dismiss"), ("/admin/players/player/", "ban")],
)
def test_a_damaged_selection_is_refused(curator, page, action, forged):
    Player.objects.update(is_superuser=True)

    answer = curator.post(page, {"action": action, "_selected_action": forged}, follow=True)

    assert "the selection is damaged" in text_of(answer)
