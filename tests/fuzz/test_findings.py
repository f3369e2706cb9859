"""What fuzzing has found. Unmended, each of the long inputs would take many minutes."""

import io
import zipfile

import pytest

from games.curation.sheets.reader import read_sheet
from solver import Dictionary
from solver.files import UnusableFile
from solver.readers.pairs import BadLine, PairLine, read_pairs
from tests.curation.support import workbook
from tests.fuzz import targets

HEADER = "start,target,date,title\n"
ACCENTS = "\u0301\u0316" * 30_000


def with_rows(xml, **options):
    parts = dict(targets.workbook_parts())
    parts[targets.SHEET] = parts[targets.SHEET].replace(b"</sheetData>", xml + b"</sheetData>")
    return targets.zipped(parts, **options)


@pytest.mark.parametrize("name", ["socket", "dictionary", "pairs", "csv", "xlsx", "backup"])
def test_the_promises_hold_for_the_seeds_whole_and_cut_short(name):
    target = targets.TARGETS[name]
    assert target.seeds()
    for seed in target.seeds():
        target.run(seed)
        target.run(seed[: len(seed) // 2])


def test_a_message_quotes_a_file_briefly_and_without_control_characters():
    notes = "\x1b[2J," + "n" * 500 + ",x" * 20
    sheet = read_sheet(f"start,target,date,{notes}\ncat,dog,84th \x0cof March 2027".encode())

    assert sheet.problems[0].reason == "“84th  of March 2027” is not a day of the calendar."
    assert sheet.notes == [f"Columns not read: ?[2J, {'n' * 60}…{', x' * 8} and 12 more."]
    book = workbook(**{"A\x9b": [["cat", "dog"]], "B\x9b": [["cat", "dog"]]})
    assert read_sheet(book).notes[0] == r"Only the sheet 'A\x9b' was read, not 'B\x9b'."


def test_a_table_with_notes_but_no_pair_is_not_an_import_of_nothing():
    with pytest.raises(UnusableFile, match="a header but no puzzles"):
        read_sheet(b"notes,start,target\ncat to dog")


def test_an_endless_cell_is_cut_but_stays_too_long_to_be_imported():
    sheet = read_sheet((HEADER + f"cat,dog,,a{' ' * 120_000}b\n" * 20).encode())

    assert {len(row.title) for row in sheet.rows} == {1000}
    with pytest.raises(UnusableFile, match="Line 2 has a letter with hundreds of accents"):
        read_sheet(f"{HEADER}cat,dog,,a{ACCENTS}b".encode())


def test_an_endless_row_is_refused_unless_the_rest_of_it_is_blank():
    assert read_sheet(f"{HEADER}cat,dog{',' * 100_000}".encode()).rows[0].pair == ("cat", "dog")
    with pytest.raises(UnusableFile, match="Row 2 has over 200 cells"):
        read_sheet(f"{HEADER}cat,dog{',a' * 100_000}".encode())


@pytest.mark.parametrize(
    "xml",
    [b'<row r="999999999"/>', b"<row>%s</row>" % (b"<c/>" * 1_000_000)],
    ids=["far row", "crowded row"],
)
def test_a_small_workbook_cannot_stand_for_endless_cells(xml):
    with pytest.raises(UnusableFile, match="too many cells"):
        read_sheet(with_rows(xml))


def test_a_workbook_is_measured_by_unpacking_it():
    bomb = with_rows(b" " * 2**26)
    size = zipfile.ZipFile(io.BytesIO(bomb)).getinfo(targets.SHEET).file_size
    with pytest.raises(UnusableFile, match="over 60 MB"):
        read_sheet(bomb.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little")))
    with pytest.raises(UnusableFile, match="not an xlsx"):
        read_sheet(with_rows(b"", method=zipfile.ZIP_BZIP2))


def test_a_letter_under_endless_accents_is_refused(tmp_path):
    (path := tmp_path / "words").write_text(f"cat\ndog{ACCENTS}\n")

    with pytest.raises(UnusableFile, match="Line 2 has a letter with hundreds of accents"):
        Dictionary.from_file(path)


def test_an_endless_dash_is_one_bad_line(tmp_path):
    (path := tmp_path / "pairs").write_text(f"cat ——> dog\ncat{'—' * 1_000_000}dog\n")

    assert [type(row) for row in read_pairs(path, Dictionary(), print)] == [PairLine, BadLine]
