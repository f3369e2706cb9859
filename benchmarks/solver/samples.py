"""Made-up files to measure with."""

from pathlib import Path
from random import Random
from string import ascii_lowercase

from solver import english
from solver.routes import components

WEBSTER_ENTRIES = 113_000
WEBSTER_BYTES = 28_000_000


def made_up_words(count: int, random: Random) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(random.choices(ascii_lowercase, k=random.randint(6, 12)))] = None
    return list(words)


def write_lines(path: Path, lines: list[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path


def write_homework(folder: Path, random: Random) -> tuple[Path, Path]:
    """A dictionary of about 184,000 words, and 17 pairs of 4 to 7 letters that have a ladder."""
    words = [*english(), *made_up_words(184_000 - len(english()), random)]
    joined = {length: sorted(components(english(), length)[0]) for length in range(4, 8)}
    pairs = [" ".join(random.sample(joined[4 + number % 4], 2)) for number in range(17)]
    return write_lines(folder / "words.txt", words), write_lines(folder / "pairs.txt", pairs)


def write_webster(path: Path, random: Random) -> Path:
    title = "PROJECT GUTENBERG EBOOK WEBSTER'S UNABRIDGED DICTIONARY"
    filler = sorted(english().everyday)
    with path.open("w", encoding="utf-8", newline="\r\n") as file:
        file.write(f"*** START OF THE {title} ***\n\n")
        for number, word in enumerate(made_up_words(WEBSTER_ENTRIES, random), start=1):
            # The dash lies outside Latin-1, so Python holds the whole text at two bytes a letter.
            file.write(f"{word.upper()}\n{word.title()}, n. (Zoöl.) —\n\nDefn: ")
            while file.tell() < WEBSTER_BYTES * number / WEBSTER_ENTRIES:
                file.write(" ".join(random.choices(filler, k=8)) + "\n")
            file.write("\n\n")
        file.write(f"*** END OF THE {title} ***\n")
    return path
