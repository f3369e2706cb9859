"""Getting the text out of a file, however it was saved."""

import codecs
import gzip
import io
import re
import unicodedata
import zlib
from os import PathLike
from pathlib import Path
from typing import TypeAlias

FilePath: TypeAlias = str | PathLike[str]

MAX_MEGABYTES = 100
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_SAMPLE = 2**16
_STACK = 256
_GZIP_MARK = b"\x1f\x8b"
_WIDE_MARKS = {  # UTF-32 first: its little-endian mark begins with UTF-16's
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f]")


class UnusableFile(ValueError):
    """A file that cannot be used. The message names the file and the cause."""


def read_text(path: FilePath) -> str:
    """The text of a plain or gzipped file, with every line end as a newline."""
    if not path:
        raise UnusableFile("The file's name is empty.")
    text = decode(_read_bytes(path), str(path)).replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise UnusableFile(f"{path} is empty.")
    _refuse_stacked_accents(text, path)
    return text


def decode(data: bytes, name: str = "The file") -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252. Raises UnusableFile, using `name`."""
    if encoding := _wide_encoding(data[:_SAMPLE]):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            message = f"{name} is binary, or damaged {encoding.upper()} text."
            raise UnusableFile(message) from error
    else:
        _refuse_binary(data[:_SAMPLE].decode("latin-1"), name)
        text = _decode_narrow(data, name)
    _refuse_binary(text, name)
    # Joined files have byte-order marks inside, pasted text zero-width spaces, DOS a last Ctrl-Z.
    return text.replace("\ufeff", "").replace("\u200b", "").removesuffix("\x1a")


def _read_bytes(path: FilePath) -> bytes:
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


def _wide_encoding(sample: bytes) -> str | None:
    for encoding, marks in _WIDE_MARKS.items():
        if sample.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows in its high bytes: zero for ASCII, and small for any alphabet.
    even, odd = sample[::2], sample[1::2]
    for encoding, high, low in (("utf-16-le", odd, even), ("utf-16-be", even, odd)):
        if high.count(0) > 4 * low.count(0) and sum(b < 0x30 for b in high) > 0.9 * len(high):
            return encoding
    return None


def _decode_narrow(data: bytes, name: str) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Cyrillic or Greek, read as Windows-1252, is all accented letters, as no Western text is.
    sample = data[:_SAMPLE]
    if sum(byte > 0x7F for byte in sample) > 2 * len(re.findall(rb"[A-Za-z]", sample)):
        raise UnusableFile(f"{name} is binary, or text in an unknown encoding. Save it as UTF-8.")
    # Line by line, since a list that has been added to may hold both encodings.
    text = io.StringIO()
    for line in io.BytesIO(data.removeprefix(codecs.BOM_UTF8)):
        try:
            text.write(line.decode())
        except UnicodeDecodeError:
            text.write(line.decode("cp1252", errors="replace"))
    return text.getvalue()


def _refuse_binary(text: str, name: str) -> None:
    sample = text[:_SAMPLE].removesuffix("\x1a")
    if "\0" in text or len(_CONTROL.findall(sample)) > len(sample) / 100:
        raise UnusableFile(f"{name} is a binary file, not text. Save it as plain text or CSV.")


def _refuse_stacked_accents(text: str, path: FilePath) -> None:
    """Composing them takes time by the square of their number. A sample finds any long run."""
    for start in range(0, len(text) - _STACK, _STACK):
        if unicodedata.combining(text[start]) and all(
            map(unicodedata.combining, text[start : start + _STACK])
        ):
            line = text.count("\n", 0, start) + 1
            raise UnusableFile(f"{path}, line {line}: one letter has hundreds of accents.")
