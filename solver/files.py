"""From a file to its bytes, and from bytes to text. No encoding is ever guessed."""

import codecs
import gzip
import io
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Literal, TypeAlias

import webencodings

FilePath: TypeAlias = str | PathLike[str]
Report: TypeAlias = Callable[[str], object]
"""Is told what was assumed or left out."""

MAX_MEGABYTES = 100
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_STACK = 256
_LONGEST_SHOWN = 60
_GZIP_MARK = b"\x1f\x8b"
_WAYS_OUT = {
    "encoding": "Save it as UTF-8, or give its encoding with {option}. "
    "Excel's plain CSV is often windows-1252.",
    "column": "Head the column of words with “word”, or give its name or number with {option}, "
    "or “all” for every column.",
}


class UnusableFile(ValueError):
    """A file that cannot be used. The message gives the cause."""

    def explained(self, options: str) -> str:
        """The message, for someone whose options are spelt like `--{name}` or `X_{NAME}`."""
        return str(self)


class EmptyFile(UnusableFile):
    pass


class OldWorkbook(UnusableFile):
    """An xls file, or a workbook with a password, which looks the same."""


class DamagedWorkbook(UnusableFile):
    pass


class OversizedWorkbook(UnusableFile):
    pass


class OpenQuote(UnusableFile):
    def __init__(self, message: str, row: int) -> None:
        super().__init__(message)
        self.row = row


class UnclearFile(UnusableFile):
    """A file that could be read if an option were given."""

    def __init__(self, cause: str, option: Literal["encoding", "column"]) -> None:
        super().__init__(cause, option)
        self.option = option

    @property
    def cause(self) -> str:
        return str(self.args[0])

    def explained(self, options: str) -> str:
        spelt = options.format(name=self.option, NAME=self.option.upper())
        return f"{self.cause} {_WAYS_OUT[self.option].format(option=spelt)}"

    def __str__(self) -> str:
        return self.explained("{name}=")


@contextmanager
def naming(path: FilePath, report: Report) -> Iterator[Report]:
    """Puts the file's name before each note, and before the message of an UnusableFile."""
    try:
        yield lambda note: report(f"{path}: {note}")
    except UnusableFile as error:
        error.args = (f"{path}: {error.args[0]}", *error.args[1:])
        raise


def read_bytes(path: FilePath) -> bytes:
    """Those of a plain or gzipped file."""
    if not path:
        raise UnusableFile("The file's name is empty.")
    # Sizes are learned by reading: a pipe has none, and a gzip header may lie.
    try:
        with Path(path).open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if data.startswith(_GZIP_MARK) and len(data) <= _MAX_BYTES:
            with gzip.open(io.BytesIO(data)) as unpacked:
                data = unpacked.read(_MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UnusableFile(f"{path} is a damaged gzip file: {error}.") from error
    except FileNotFoundError as error:
        raise UnusableFile(f"{path} was not found: there is no such file.") from error
    except OSError as error:
        raise UnusableFile(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > _MAX_BYTES:
        raise UnusableFile(f"{path} is too large: the limit is {MAX_MEGABYTES} MB, unpacked.")
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """Text, as `tidied` leaves it. Without a byte-order mark or `encoding`, it has to be UTF-8."""
    try:
        text, _ = webencodings.decode(data, encoding_called(encoding or "utf-8"), errors="strict")
    except UnicodeDecodeError as error:
        raise UnclearFile(_fault(error, encoding), "encoding") from None
    if "\0" in text:
        raise UnclearFile("The file is not text, or is UTF-16 without its mark.", "encoding")
    if not (text := tidied(text)) or text.isspace():
        raise EmptyFile("The file is empty.")
    return str(text)


def encoding_called(name: str) -> webencodings.Encoding:
    try:
        b"word".decode(name, "replace")  # Python also has codecs that make no text, such as hex
        return webencodings.Encoding(name, codecs.lookup(name))
    except (LookupError, ValueError):
        raise UnclearFile(f"No encoding is called {shown(name)}.", "encoding") from None


def tidied(text: str) -> str:
    """With every line end as a newline, and without the marks that cannot be seen."""
    # Joined files have byte-order marks inside, pasted text zero-width spaces, DOS a last Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\u200b", "").removesuffix("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Composing accents takes time by the square of their number. A sample finds any long run.
    for start in range(0, len(text) - _STACK, _STACK):
        if all(map(unicodedata.combining, text[start : start + _STACK])):
            line = text.count("\n", 0, start) + 1
            raise UnusableFile(f"Line {line} has a letter with hundreds of accents.")
    return text


def shown(text: str) -> str:
    """A piece of someone's file, fit for a message."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "...")


def _fault(error: UnicodeDecodeError, encoding: str | None) -> str:
    name = error.encoding.upper() if error.encoding.startswith("utf") else encoding
    before = error.object[: error.start].decode(name or "utf-8", "replace")
    *lines, line = re.split("\r\n?|\n", before)
    place = f" after {shown(line[-30:])}" if line else " at its start"
    return f"Line {len(lines) + 1} cannot be read as {name}{place}."
