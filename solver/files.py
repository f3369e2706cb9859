"""Getting the text out of a file, however it was saved."""

import gzip
import io
import math
import re
import unicodedata
import zlib
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from charset_normalizer import from_bytes

FilePath: TypeAlias = str | PathLike[str]

MAX_MEGABYTES = 100
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_SAMPLE = 2**16
_STACK = 256
_GZIP_MARK = b"\x1f\x8b"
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
    # Left to its scores, the library takes short texts for UTF-16, and some UTF-8 for Windows-1252.
    guesses = ["utf_16_le", "utf_16_be"] if data.count(0) > 1 else ["cp1252"]
    matches = from_bytes(
        data,
        cp_isolation=["ascii", "utf_8", "utf_16", "utf_32", *guesses],
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or (match.encoding == "cp1252" and not _is_western(data[:_SAMPLE])):
        causes = "binary, damaged UTF-16, or text in an unknown encoding"
        raise UnusableFile(f"{name} is {causes}. Save it as UTF-8.")
    text = str(match)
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


def _is_western(sample: bytes) -> bool:
    """Cyrillic or Greek, read as Windows-1252, is all accented letters, as no Western text is."""
    return sum(byte > 0x7F for byte in sample) <= 2 * len(re.findall(rb"[A-Za-z]", sample))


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
