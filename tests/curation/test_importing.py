import io
import itertools
import os
import re
import subprocess

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import apply_import, plan_import
from games.curation.schedule import Outdated
from games.curation.sheets.reader import read_sheet
from games.engine.puzzles.solved import solve_puzzle
from games.puzzles.models import Puzzle
from games.words.models import WordEdit
from solver import english
from tests.curation.support import PUZZLES, confirm, play, puzzle, stored, text_of, upload
from tests.puzzles.fixtures import day
from tests.support.site import Site


def test_the_same_file_twice_adds_nothing(run):
    table = f"cold,warm,{day(0)},Thaw\nhead,tail,,\nhead,tail,,\ncat,dog,,A\ncat,dog,,B\n"

    first, second = run(table), run(table)

    assert "HEAD to TAIL is unfair" in first
    assert first.endswith("3 new, 2 already there.\n")
    assert "CAT to DOG is in another row too, and has that row's title" in first
    assert second.endswith("Imported: 0 new, 5 already there.\n")
    assert Puzzle.objects.count() == 3
    assert Puzzle.objects.get(date=day(0)).solved() == solve_puzzle("cold", "warm", english())


def test_a_dry_run_stores_nothing(run):
    assert "Row 2: COLD to WARM, no date, par 4, easy: new" in run("cold,warm", "--dry-run")
    assert stored() == set()


def test_every_bad_row_is_named_and_nothing_is_imported(run):
    puzzle("lead gold", 3)
    rows = [
        (f"cold,warm,{day(1)},", None),
        ("cold,rhythm,,", "No ladder"),
        ("", None),
        ("zzzz,warm,,", "ZZZZ is not in the word list"),
        ("evil,good,,", "No ladder"),
        (f"cat,dog,{day(-1)},", "28 Feb 2027 is in the past"),
        (f"cat,dog,{day(3)},", "taken by LEAD to GOLD"),
        (f"cat,dog,{day(1)},", "taken by row 2"),
        ("cat,dog,3/4/2027,", "ambiguous"),
        (f"cat,dog,,{'x' * 81}", "at most 80 characters"),
        ("cat,dog,,bell\a", "cannot be shown"),
        (f",,{day(9)},", "Give both"),
    ]

    with pytest.raises(CommandError) as error:
        run("\n".join(row for row, _ in rows))

    named = {int(n): why for n, why in re.findall(r"plan.csv, row (\d+): (.*)", str(error.value))}
    expected = {n: why for n, (_, why) in enumerate(rows, start=2) if why}
    assert named.keys() == expected.keys()
    assert all(expected[n] in named[n] for n in named)
    assert error.value.returncode == 2
    assert Puzzle.objects.count() == 1


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"gone\.csv cannot be read: No such file"):
        call_command("import_puzzles", tmp_path / "gone.csv")


def test_rows_schedule_and_retitle_what_is_stored(run):
    puzzle("cold warm", title="Thaw")
    puzzle("cat dog", 2, title="Old")

    run(f"cold,warm,{day(1)},\ncat,dog,{day(2)},New\n")

    assert stored() == {("cold", "warm", day(1), "Thaw"), ("cat", "dog", day(2), "New")}


def test_replacing_rearranges_days_and_loses_no_puzzle(run):
    for offset, pair in enumerate(["cold warm", "cat dog", "lead gold"]):
        puzzle(pair, offset)

    report = run(f"cat,dog,{day(0)},\ncold,warm,{day(1)},\nfire,wood,{day(2)},\n", "--replace")

    assert report == "Imported: 1 new, 2 given a day, 1 moved to the reserve.\n"
    days = dict(Puzzle.objects.values_list("start", "date"))
    assert days == {"cat": day(0), "cold": day(1), "fire": day(2), "lead": None}


def test_a_played_day_is_never_replaced(run):
    play(puzzle("cold warm", 0))

    with pytest.raises(CommandError, match="has been played"):
        run(f"cat,dog,{day(0)},", "--replace")


@pytest.mark.parametrize(
    "meanwhile",
    [play, lambda _: puzzle("lead gold", 5), lambda _: WordEdit.objects.create(word="dog")],
    ids=["played", "scheduled", "word removed"],
)
def test_a_plan_is_dropped_if_the_site_changes_under_it(db, clock, meanwhile):
    today = puzzle("cold warm", 0)
    plan = plan_import(
        read_sheet(f"cat,dog,{day(0)}".encode()), BatchSolver.now("en"), replace=True
    )
    meanwhile(today)
    before = stored()

    with pytest.raises(Outdated):
        apply_import(plan)

    assert stored() == before


def test_the_admin_previews_and_then_imports(curator):
    preview = upload(curator, f"cold,warm,{day(1)},<b>Thaw</b>")

    assert "cold → cord" in text_of(preview)
    assert "&lt;b&gt;Thaw" in preview.text
    assert stored() == set()
    assert "Imported: 1 new." in text_of(confirm(curator, preview))
    assert "1 already there" in text_of(confirm(curator, preview))
    assert stored() == {("cold", "warm", day(1), "<b>Thaw</b>")}


def test_confirming_checks_the_word_list_again(curator):
    preview = upload(curator, "cold,warm,,")
    WordEdit.objects.create(word="warm")

    assert "WARM is not in the word list" in text_of(confirm(curator, preview))
    assert stored() == set()


def test_the_admin_explains_a_bad_file_or_a_damaged_preview(curator):
    damaged = curator.post(f"{PUZZLES}import/", {"rows": "junk"}, follow=True)

    assert "Choose the file again" in text_of(damaged)
    assert "header but no puzzles" in text_of(upload(curator, ""))
    assert "confirm" not in upload(curator, "cat,dog,,\ncat,cat,,").context


def test_the_starter_set_can_be_taken_into_the_reserve(curator):
    confirm(curator, curator.get(f"{PUZZLES}starters/"))

    assert Puzzle.objects.reserve().filter(fair=True).exclude(title="").count() >= 500
    assert ("bald", "hair", None, "Miracle tonic") in stored()


TITLES = ["=1+1", "+1", "-2", "@A1", "'=1", "'Tis", "#N/A", "007", "a  b", "", 'Zoë 🎲, "hi"; ho']


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_comes_back_as_it_was(curator, run, extension):
    for offset, title in enumerate(TITLES):
        puzzle("cat dog", offset or None, title=title)
    past, before = puzzle("cold warm", -1), stored()
    file = curator.get(f"{PUZZLES}export.{extension}").content

    assert "0 new" in run(file)
    Puzzle.objects.exclude(pk=past.pk).delete()
    run(file)

    assert stored() == before


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_long_enough_for_a_worker_is_whole(curator, run, extension):
    for number in range(250):
        puzzle("cat dog", number + 1)

    answer = curator.get(f"{PUZZLES}export.{extension}")
    before = stored()
    Puzzle.objects.all().delete()
    run(answer.content)

    assert len(before) == 250
    assert stored() == before


def test_an_exported_title_is_not_a_formula(curator):
    puzzle("cat dog", 1, title="=1+1")
    puzzle("cold warm", 2)

    text = curator.get(f"{PUZZLES}export.csv?q=cat").content.decode("utf-8-sig")
    book = openpyxl.load_workbook(io.BytesIO(curator.get(f"{PUZZLES}export.xlsx").content))

    assert [line.split(",")[:5] for line in text.splitlines()[1:]] == [
        ["cat", "dog", str(day(1)), "'=1+1", "3"]
    ]
    assert (book.active["D2"].value, book.active["D2"].data_type) == ("=1+1", "s")
    assert book.active["C2"].is_date


def test_the_admin_takes_json(curator):
    file = SimpleUploadedFile("plan.json", b'[{"start": "cold", "target": "warm"}]')

    confirm(curator, curator.post(f"{PUZZLES}import/", {"file": file}))

    assert ".json" in re.search(r'accept="(.*?)"', curator.get(f"{PUZZLES}import/").text)[1]
    assert stored() == {("cold", "warm", None, "")}


@pytest.mark.slow
def test_a_long_import_shows_progress_before_the_first_serve_and_from_any_folder(tmp_path):
    pty = pytest.importorskip("pty")
    pairs = itertools.permutations(
        ["cat", "dog", "hat", "pin", "sun", "map", "leg", "cup", "box", "net", "rug", "jam"], 2
    )
    (tmp_path / "pairs.txt").write_text("\n".join(map(" ".join, pairs)))
    site, (screen, terminal) = Site(tmp_path / "site"), pty.openpty()
    pytest.importorskip("termios").tcsetwinsize(terminal, (24, 80))
    # Root may enter any folder, but not one that is gone.
    from_a_lost_folder = ["sh", "-c", 'mkdir lost && cd lost && rmdir ../lost && exec "$@"', "sh"]

    done = subprocess.run(
        [*from_a_lost_folder, site.command, "import_puzzles", tmp_path / "pairs.txt"],
        cwd=tmp_path,
        env=site.environment,
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
    )
    shown = os.read(screen, 2**16).decode(errors="replace")
    os.close(terminal)
    os.close(screen)

    assert done.stdout.endswith("Imported: 132 new.\n")
    assert re.search(r"Solving.*\d+/132", shown)


def test_the_command_names_the_option_for_another_encoding(run):
    table = "start,target,title\ncat,dog,Kuća\n".encode("iso-8859-2")
    with pytest.raises(CommandError, match=r"Line 2 cannot be read as UTF-8.*--encoding"):
        run(table)

    run(table, "--encoding", "iso-8859-2")

    assert stored() == {("cat", "dog", None, "Kuća")}
