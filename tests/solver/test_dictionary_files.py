import gzip
import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Dictionary, UnusableFile
from solver.files import MAX_MEGABYTES, decode

WORDS = ["cat", "niño", "straße", "dog"]
CLEAN = "".join(f"{word}\n" for word in WORDS)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

WEBSTER = """\
The Project Gutenberg eBook of Webster's Unabridged Dictionary

PREFACE

*** START OF {edition} PROJECT GUTENBERG EBOOK WEBSTER'S UNABRIDGED DICTIONARY ***

ELK
Elk, n. (Zoöl.)

Defn: A large deer. Compare
MOOSE

IV.

ELK
Elk, n.

FOUR-POSTER
Four"-post`er, n.

YAK; YAK OX; YACK
Yak, n.

*** END OF {edition} PROJECT GUTENBERG EBOOK WEBSTER'S UNABRIDGED DICTIONARY ***

WARRANTY
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path, notes = tmp_path / "words.txt", []
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(Dictionary.from_file(path, report=notes.append)), " ".join(notes)

    return read


def each(template):
    return "".join(template.format(word) + "\n" for word in WORDS)


@pytest.mark.parametrize(
    "content",
    [
        *(CLEAN.encode(encoding) for encoding in ENCODINGS),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.strip(),
        CLEAN + CLEAN,
        CLEAN + "\x1a",
        CLEAN.title(),
        unicodedata.normalize("NFD", CLEAN),
        gzip.compress(CLEAN.encode("utf-16"), mtime=0),
        f"# äöü\n{CLEAN}".encode("latin-1"),
        each("\ufeff{}"),
        each("\n \t{}\u00a0 "),
        each("# a comment\n{} # another"),
        each('"{}",'),
        each("{} 1200"),
        each("{}\t1.5e-06"),
        each('"{}","1,200"'),
        each("{};1\u00a0200;noun"),
        each("{}\t12\tnoun"),
        each("   12 {}"),
        each("12,{}"),
    ],
    ids=lambda content: ascii(content[:24]),
)
def test_every_way_of_saving_a_list_gives_the_same_words(read, content):
    assert read(content) == (WORDS, "")


@pytest.mark.parametrize(
    "content", [f"My own words\n{CLEAN}", f"\nWords 2024\n{CLEAN}", "word,count\n" + each("{},7")]
)
def test_a_title_is_skipped_with_a_note(read, content):
    words, notes = read(content)
    assert words == WORDS
    assert "skipped the title" in notes
    assert "left out" not in notes


def test_entries_that_are_not_all_letters_are_counted(read):
    words, notes = read(f"don't\n{CLEAN}x-ray\nice cream\nC#\n'tis\n3d\nX-ray\nemu\nyak\n")
    assert words == [*WORDS, "emu", "yak"]
    assert "left out 6 entries" in notes


def test_notes_are_logged_unless_someone_asks_for_them(tmp_path, caplog):
    (tmp_path / "words.txt").write_text("cat\nx-ray\n")
    Dictionary.from_file(tmp_path / "words.txt")
    assert "left out 1 entry" in caplog.text


@pytest.mark.parametrize(("edition", "encoding"), [("THE", "utf-8"), ("THIS", "latin-1")])
def test_websters_headwords_are_its_words(read, edition, encoding):
    words, notes = read(WEBSTER.format(edition=edition).replace("\n", "\r\n").encode(encoding))
    assert words == ["elk", "yak", "yack"]
    assert "left out 2 entries" in notes


@pytest.mark.parametrize("encoding", [name for name in ENCODINGS if name != "cp1252"])
def test_cyrillic_is_decoded(encoding):
    assert decode("кот\r\nкит".encode(encoding)) == "кот\r\nкит"


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    [
        "cat dog",
        "été\nôté\n",
        "“cat” “dog”\n",
        "ÄLTA -> MÅFÅ\r\n",
        "cat,dog,“Pets” – £5…\n",
        "# coding: cp1252\ncafé\n",
        "cat\n" * 9000 + "café\n" + "dog\n" * 20_000,
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_text_that_is_hard_to_tell_by_its_statistics_is_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(exclude_categories=["C"]) | st.sampled_from("cat,\nÅé🎲→")))
def test_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text


def test_a_list_in_two_encodings_is_read_as_windows_1252(read):
    words, notes = read("cat\nniño\n".encode() + "straße\ndog".encode("latin-1"))
    assert words == ["cat", "straße", "dog"]
    assert "left out 1 entry" in notes


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"# nothing yet\n", "holds no words"),
        (b"cat dog\ncold warm\n", "holds no words"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"cat\0dog\n", "binary"),
        (bytes(100), "binary"),
        (bytes(range(256)), "binary"),
        (Random(1).randbytes(4000), "binary"),
        (CLEAN.encode("utf-16")[:-1], "damaged UTF-16"),
        ("кот\nкит\n".encode("cp1251"), "unknown encoding"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged gzip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_named_with_the_cause(read, content, cause):
    with pytest.raises(UnusableFile, match=rf"words\.txt .*{cause}"):
        read(content)


def test_a_missing_file_and_a_folder_are_unusable(tmp_path):
    with pytest.raises(UnusableFile, match="no such file"):
        Dictionary.from_file(tmp_path / "missing.txt")
    with pytest.raises(UnusableFile, match="cannot be read"):
        Dictionary.from_file(tmp_path)


def test_the_size_limit_holds_for_plain_and_packed_files(read, tmp_path):
    with pytest.raises(UnusableFile, match="the limit is 100 MB"):
        read(gzip.compress(b"cat\n" * 250_000) * (MAX_MEGABYTES + 1))
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(UnusableFile, match="the limit is 100 MB"):
        Dictionary.from_file(tmp_path / "huge.txt")
