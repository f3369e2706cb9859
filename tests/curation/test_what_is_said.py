"""What the admin says of a save is what the save did."""

import pytest

from games.curation.views import theme
from games.curation.word_edits import apply_edit, plan_edit
from games.puzzles.models import Pack, PackPuzzle, Puzzle
from games.puzzles.starters import starter_titles
from games.web.refusals import Unavailable
from solver.words import Tier
from tests.curation.support import (
    FILL,
    PUZZLES,
    act,
    add,
    inputs_on,
    play,
    press,
    puzzle,
    rows_on,
    stored,
    text_of,
    upload,
)
from tests.puzzles.fixtures import day

THEME = f"{PUZZLES}theme/?words=cat+dog"


@pytest.fixture
def small_list(db, use_dictionary):
    use_dictionary("cat cot dot dog")


def tick(client, page, place="calendar", **typed):
    """Sends the workbench with its one pair ticked."""
    row = {f"form-0-{name}": value for name, value in typed.items() if name != "repeat"}
    fields = inputs_on(page) | row | {"form-0-ticked": "on", "place": place}
    return client.post(THEME, fields | {"repeat": typed.get("repeat", "")}, follow=True)


@pytest.mark.parametrize(("place", "new_day"), [("calendar", day(1)), ("reserve", None)])
@pytest.mark.parametrize("offset", [-1, 0])
def test_a_theme_leaves_a_played_day_alone(curator, small_list, offset, place, new_day):
    play(puzzle("cat dog", offset, title="Old"))
    played = stored()

    refused = tick(curator, curator.get(THEME), place, title="New")
    assert "Tick Repeat to use it again." in text_of(refused)
    assert stored() == played

    for _ in range(2):
        tick(curator, refused, place, repeat="on")
        assert stored() == played | {("cat", "dog", new_day, "New")}


def test_a_theme_left_open_keeps_another_curators_title(curator, small_list):
    puzzle("cat dog", title="Old")
    page = curator.get(THEME)
    Puzzle.objects.update(title="Theirs")

    tick(curator, page)

    assert stored() == {("cat", "dog", day(1), "Theirs")}


def test_a_title_typed_over_another_curators_is_queried_once(curator, small_list):
    puzzle("cat dog", title="Old")
    page = curator.get(THEME)
    Puzzle.objects.update(title="Theirs")

    queried = tick(curator, page, title="Mine")
    assert "Someone titled this “Theirs”" in text_of(queried)
    assert stored() == {("cat", "dog", None, "Theirs")}

    tick(curator, queried)
    assert stored() == {("cat", "dog", day(1), "Mine")}


def test_a_theme_retitles_a_packs_puzzle_only_when_a_title_is_typed(curator, small_list):
    puzzle("cat dog", title="The reserve's")
    pack = Pack.objects.create(title="Pets", slug="pets")
    pack.puzzles.create(start="cat", target="dog", title="The pack's")

    tick(curator, curator.get(THEME), "pack:pets")
    assert PackPuzzle.objects.get().title == "The pack's"

    tick(curator, curator.get(THEME), "pack:pets", title="Mine")
    assert PackPuzzle.objects.get().title == "Mine"


def test_a_title_can_be_cleared_in_a_theme(curator, small_list):
    puzzle("cat dog", title="Old")

    tick(curator, curator.get(THEME), "reserve", title="")

    assert stored() == {("cat", "dog", None, "")}


@pytest.mark.parametrize(
    ("offset", "warning"),
    [
        (5, "The words of DOG to CAT are also the daily of 6 Mar 2027."),
        (None, "CAT to DOG is in reserve: it has the same words, the other way round."),
    ],
)
def test_reversing_a_stored_pair_is_warned_of(curator, small_list, offset, warning):
    puzzle("cat dog", offset)

    assert warning in text_of(tick(curator, curator.get(THEME), reversed="on"))


def test_a_pair_in_use_the_other_way_round_is_shown_that_way(curator, small_list):
    puzzle("dog cat", -1)

    page = text_of(curator.get(THEME))

    assert ">DOG to CAT</span>" in page
    assert ">dog → dot → cot → cat</small>" in page
    assert "DOG to CAT was the daily of 28 Feb 2027." in page


def test_a_slow_theme_reloads_itself_unless_that_would_lose_typing(
    curator, small_list, monkeypatch
):
    def too_slow(answer):
        raise Unavailable("This is taking a while to work out.")

    page = curator.get(THEME)
    monkeypatch.setattr(theme, "wait_for", too_slow)

    assert curator.get(THEME)["Refresh"] == "3"
    refused = tick(curator, page, "new", title="Mine")
    assert "Refresh" not in refused
    assert inputs_on(refused)["form-0-title"] == "Mine"


def by_form(client):
    return add(client, start="cold", target="warm", date=day(1))


def by_fill(client):
    page = client.get(f"{FILL}?days=1")
    return text_of(press(client, page, "schedule", start0="cold", target0="warm"))


def by_import(client):
    return text_of(upload(client, f"cold,warm,{day(1)},\n"))


def by_swap(client):
    return text_of(act(client, "swap_days", puzzle("cold warm"), puzzle("cat dog", 1)))


@pytest.mark.parametrize("schedule", [by_form, by_fill, by_import, by_swap])
def test_a_daily_of_rude_words_is_warned_of(curator, schedule):
    apply_edit(plan_edit({"cold": Tier.RUDE, "warm": Tier.RUDE}, "en"))

    said = schedule(curator)

    for word in ("COLD", "WARM"):
        assert f"{word} is a rude word, and every player of COLD to WARM will see it." in said


def test_a_rude_word_on_the_ladder_is_warned_of(curator, small_list):
    apply_edit(plan_edit({"cot": Tier.RUDE}, "en"))

    assert "COT is a rude word, and is on the ladder" in add(curator, start="cat", target="dog")


def test_a_pair_typed_into_fill_has_its_own_title_or_the_typed_one(curator):
    page = curator.get(f"{FILL}?days=3")
    assert all(row.title for row in rows_on(page))
    starter = next(
        pair for pair in starter_titles("en") if pair not in {r.pair for r in rows_on(page)}
    )

    typed = {"start0": "cat", "target0": "cog", "start1": starter[0], "target1": starter[1]}
    press(curator, page, "schedule", **typed, start2="pin", target2="pat", title2="Mine")

    titles = Puzzle.objects.order_by("date").values_list("title", flat=True)
    assert list(titles) == ["", starter_titles("en")[starter], "Mine"]


def test_the_history_has_the_old_day_words_and_title(curator):
    add(curator, start="cat", target="dog", date=day(1), title="Pets")
    url, fields = f"{PUZZLES}{Puzzle.objects.get().pk}", {"start": "cat", "date": day(2)}

    saved = curator.post(f"{url}/change/", fields | {"target": "cog", "title": "Pets"}, follow=True)
    curator.post(f"{url}/change/", fields | {"target": "cog", "title": "Gears"})
    curator.post(f"{url}/delete/", {"post": "yes"})

    assert "CAT to COG keeps the old pair's title, “Pets”." in text_of(saved)
    assert [
        entry.get_change_message() for entry in curator.get(f"{PUZZLES}log/").context["page"]
    ] == [
        "Deleted from 3 Mar 2027.",
        "Its title was “Pets”.",
        "Its words were CAT to DOG. Moved from 2 Mar 2027 to 3 Mar 2027.",
        "Added for 2 Mar 2027.",
    ]
