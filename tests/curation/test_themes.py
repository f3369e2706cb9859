"""The theme workbench and `ladder propose`."""

import csv
import io
import re

import pytest
from django.core.management import CommandError, call_command

from games.daily.models import Attempt
from games.puzzles.models import Pack, Puzzle
from solver import english
from tests.curation.support import PUZZLES, puzzle, stored, text_of, workbook
from tests.puzzles.fixtures import day

WORKBENCH = f"{PUZZLES}theme/"
PACKS = "/admin/puzzles/pack/"
THEME = "love rose date ring card gift dear"


def find(curator, words=THEME):
    return curator.post(WORKBENCH, {"words": words}, follow=True)


def tick(curator, titles, **fields):
    """Sends the workbench's form with its first pairs ticked. Gives the answer and those pairs."""
    rows = find(curator).context["rows"]
    pairs = [(pair.start, pair.target) for _, pair, _ in rows]
    form = {"form-TOTAL_FORMS": len(pairs), "form-INITIAL_FORMS": len(pairs)}
    for n, (start, target) in enumerate(pairs):
        form |= {f"form-{n}-start": start, f"form-{n}-target": target}
    for n, title in enumerate(titles):
        form |= {f"form-{n}-ticked": "on", f"form-{n}-title": title}
    answer = curator.post(f"{WORKBENCH}?words={THEME}", form | fields, follow=True)
    return answer, pairs[: len(titles)]


def propose(*options):
    output, notes = io.StringIO(), io.StringIO()
    call_command("propose", *options, stdout=output, stderr=notes)
    return output.getvalue(), notes.getvalue()


def test_a_pasted_theme_gives_its_pairs_and_says_what_it_left_out(curator):
    page = find(curator, f"{THEME.upper().replace(' ', ',')}\r\nluvv\r\nwist")

    assert len(page.context["rows"]) > 5
    assert "too long?): LUVV" in text_of(page)
    assert "never fair: WIST" in text_of(page)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "Give the theme's words"),
        ("xqz", "too long?): XQZ. Give the theme's words"),
        ("love heart", "These work: "),
        (" ".join(list(english().common)[:501]), "at most 500 words"),
    ],
    ids=["empty", "unknown", "no pair", "too many"],
)
def test_a_theme_with_no_pairs_is_told_what_to_try(curator, words, said):
    assert said in text_of(find(curator, words))


def test_ticked_pairs_take_the_empty_days_once_however_often_they_are_sent(curator):
    taken = puzzle("cat dog", 4)
    for _ in range(2):
        page, [one, two] = tick(
            curator, ["Be mine", ""], place="calendar", first=day(3), **{"form-1-reversed": "on"}
        )

    assert stored() == {
        (*one, day(3), "Be mine"),
        (*two[::-1], day(5), ""),
        (*taken.pair, day(4), ""),
    }
    assert "Saved: 0 new" in text_of(page)
    assert "is already the daily of 4 Mar 2027" in text_of(page)


def test_ticked_pairs_go_to_the_reserve(curator):
    _, [pair] = tick(curator, ["Later"], place="reserve", first="")

    assert stored() == {(*pair, None, "Later")}


def test_ticked_pairs_make_one_pack_that_hides_no_shipped_one(curator):
    for _ in range(2):
        tick(curator, ["One", "Two"], place="new", pack_title="Kitchen")
    _, pairs = tick(curator, ["", "", "Three"], place="pack:kitchen-2")

    assert [(p.pair, p.title) for p in Pack.objects.get().puzzles.all()] == list(
        zip(pairs, ["One", "Two", "Three"], strict=True)
    )
    assert "Three" in curator.get("/packs/kitchen-2").text


@pytest.mark.parametrize(
    ("titles", "fields", "said"),
    [
        ([], {"place": "reserve"}, "tick the pairs"),
        (["Kept", "Oh shit"], {"place": "reserve"}, "rude word"),
        (["Kept"], {"place": "calendar", "first": day(-1)}, "Choose today"),
        (["Kept"], {"place": "new"}, "Give the new pack a title"),
    ],
)
def test_a_fault_stores_nothing_and_loses_no_title(curator, titles, fields, said):
    page, _ = tick(curator, titles, **fields)

    assert said in text_of(page)
    assert all(f'value="{title}"' in page.text for title in titles)
    assert (Puzzle.objects.count(), Pack.objects.count()) == (0, 0)


@pytest.mark.parametrize("pair", ["love heart", "head tail"])
def test_a_refused_or_unfair_puzzle_suggests_near_ones(curator, pair):
    start, target = pair.split()
    page = curator.post(f"{PUZZLES}add/", {"start": start, "target": target}, follow=True)

    assert re.search(f"These work: ({start} to [a-z]+|[a-z]+ to {target}) ", text_of(page), re.I)


@pytest.mark.parametrize(
    ("title", "is_stored"),
    [
        ("Bullshit", False),
        ("What a TWAT", False),
        ("The pen is mightier", True),
        ("Scunthorpe", True),
        ("Cock-a-doodle-doo", True),
    ],
)
def test_a_title_holds_no_obscenity(curator, run, title, is_stored):
    curator.post(f"{PUZZLES}add/", {"start": "cat", "target": "dog", "title": title})
    if not is_stored:
        with pytest.raises(CommandError, match="rude word"):
            run(f"cold,warm,,{title}")

    assert Puzzle.objects.exists() == is_stored


def test_a_future_puzzle_can_be_test_played_and_stays_unplayed(curator):
    future = puzzle("cold warm", 5, title="Thaw")
    link = f"{PUZZLES}test/cold/warm/?title=Thaw"
    assert link in curator.get(f"{PUZZLES}{future.pk}/change/").text

    page = curator.get(link)
    curator.post("/api/games", page.context["begin"]["body"], content_type="application/json")

    assert 'data-title="Thaw"' in page.text
    assert not Attempt.objects.exists()


def test_proposed_days_fill_the_gaps_and_can_be_imported(run):
    taken = puzzle("cat dog", 2)

    table, _ = propose("--days", "7")
    assert Puzzle.objects.get() == taken
    run(table.encode())

    assert table.startswith("start,target,date,title\n")
    assert sorted(row[2] for row in stored()) == [day(n) for n in range(7)]
    assert Puzzle.objects.filter(title="").get() == taken


def test_a_proposed_theme_has_the_workbenchs_pairs_and_can_be_imported(curator, run, tmp_path):
    (tmp_path / "theme.txt").write_text("\n".join([*THEME.split(), "luvv"]), "utf-16")

    table, notes = propose("--theme", tmp_path / "theme.txt")
    run(table.encode())

    header, *rows = csv.reader(table.splitlines())
    assert header == ["start", "target", "par", "difficulty"]
    assert rows == [list(map(str, pair[:4])) for _, pair, _ in find(curator).context["rows"]]
    assert Puzzle.objects.count() == len(rows)
    assert "LUVV" in notes


@pytest.mark.parametrize(
    ("options", "said"),
    [(["--days", "0"], "from 1 to 5,000"), (["--theme", "/no/such/file"], "/no/such/file")],
)
def test_propose_names_what_it_cannot_use(db, options, said):
    with pytest.raises(CommandError, match=said) as raised:
        propose(*options)

    assert raised.value.returncode == 2


@pytest.mark.parametrize(
    "content",
    [
        b"sep=,\nWord\nlove\nrose\ndate\nring\ncard\ngift\ndear\n",
        b"word,group\nlove,pet\nrose,pet\ndate,farm\nring,wood\ncard,\ngift,\ndear,\n",
        b"Words with long a\nlove\nrose\ndate\nring\ncard\ngift\ndear\n",
        workbook(Theme=[["Words"], *([word] for word in THEME.split())]),
    ],
    ids=["heading", "columns", "title", "workbook"],
)
def test_a_theme_is_the_same_however_it_is_saved(db, tmp_path, content):
    (tmp_path / "clean").write_text(THEME)
    (tmp_path / "saved").write_bytes(content)

    assert propose("--theme", tmp_path / "saved")[0] == propose("--theme", tmp_path / "clean")[0]


def test_a_theme_in_two_columns_says_how_to_have_both_read(db, tmp_path):
    (tmp_path / "clean").write_text(THEME)
    (file := tmp_path / "saved").write_text("love,rose\ndate,ring\ncard,gift\ndear,\n")

    with pytest.raises(CommandError, match="with --column, or “all”"):
        propose("--theme", file)
    assert (
        propose("--theme", file, "--column", "all")[0] == propose("--theme", tmp_path / "clean")[0]
    )


@pytest.mark.parametrize(
    "pasted",
    [
        "# February\n1.love! **rose** (date) #ring card/gift, dear❤️.",
        "word\tgroup\nlove\tpet\nrose\tpet\ndate\tfarm\nring\twood\ncard\ngift\ndear",
        "Words with long a\nlove\nrose\ndate\nring\ncard\ngift\ndear",
    ],
    ids=["prose", "columns", "title"],
)
def test_a_theme_is_the_same_however_it_is_pasted(curator, pasted):
    def pairs(text):
        return [row[1] for row in find(curator, text).context["rows"]]

    assert pairs(pasted) == pairs(THEME)


def test_a_themed_week_takes_a_full_calendars_days_only_when_told_to(curator):
    for n in range(30):
        puzzle("cat dog", n)
    before, week = stored(), {"place": "calendar", "first": day(7), "form-1-day": day(13)}

    page, _ = tick(curator, ["One", "Two"], **week)
    assert "Tick Replace" in text_of(page)
    assert stored() == before

    page, [one, two] = tick(curator, ["One", "Two"], replace="on", **week)
    assert {(*one, day(7), "One"), (*two, day(13), "Two")} <= stored()
    assert Puzzle.objects.reserve().count() == 2
    assert page.context["place"]["first"].value() == str(day(7))


def test_a_pair_in_use_is_offered_with_its_title_and_direction(curator):
    [(form, *_)] = find(curator, "hair bald").context["rows"]

    assert (form["title"].value(), form["reversed"].value()) == ("Miracle tonic", True)


def test_a_title_from_before_the_rule_stops_no_edit_or_import(curator, run):
    old = puzzle("cat dog", 3, title="Bullshit")
    fields = {"start": "cat", "target": "dog", "title": old.title, "date": day(4)}

    curator.post(f"{PUZZLES}{old.pk}/change/", fields)
    run(f"cat,dog,{day(4)},Bullshit")

    assert stored() == {("cat", "dog", day(4), "Bullshit")}
