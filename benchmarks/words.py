"""What the shipped words cost, and what they give: `python -m benchmarks.words`."""

import csv
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from urllib.parse import quote

import psutil

from benchmarks.curation import PUZZLES, Admin, beside_a_game, running_site, timed
from games.engine.puzzles.solved import puzzle_or_fault
from solver import english
from solver.languages import shipped_languages

YEARS = 10
THEME_WORDS = 200
_DATA = ("solver/meanings/", "solver/languages/")


def wheel() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build, check=True, capture_output=True)
        [path] = Path(folder).glob("*.whl")
        with zipfile.ZipFile(path) as archive:
            files = archive.infolist()
    whole = sum(file.compress_size for file in files)
    data = sum(file.compress_size for file in files if file.filename.startswith(_DATA))
    print(f"The wheel: {(whole - data) / 1e6:.2f} MB without the data, {whole / 1e6:.2f} MB with")


def memory() -> None:
    with running_site() as site:
        visitor, process = site.visitor(), psutil.Process(site.process.pid)

        def resident_after(*paths: str) -> float:
            for path in paths:
                visitor.get(path).raise_for_status()
            return float(process.memory_info().rss / 1e6)

        pairs = ("start=cat&target=dog", "start=cold&target=warm", "start=flour&target=bread")
        before = resident_after("/about", *(f"/api/solve?{pair}" for pair in pairs))
        sheets = (f"/worksheet?length={length}" for length in (3, 4, 5))
        after = resident_after("/", "/packs/kitchen", "/api/packs", "/api/words/cots", *sheets)
    print(f"A process: {before:.0f} MB with the list alone, {after:.0f} MB with all else in use")


def languages() -> None:
    with running_site() as site:
        visitor, process = site.visitor(), psutil.Process(site.process.pid)
        for code, language in shipped_languages().items():
            before, (start, *_, target) = process.memory_info().rss, language.example
            solving = f"/api/solve?start={start}&target={target}&"
            for path in ("/?", "/daily?", "/packs?", "/worksheet?", solving):
                headers = {"Accept-Language": code}
                visitor.http.get(f"{path}language={code}", headers=headers).raise_for_status()
            print(f"{language.name} adds {(process.memory_info().rss - before) / 1e6:.0f} MB")


def years() -> None:
    with running_site() as site:
        tables = [site.run("propose", "--days", "365").stdout for _ in range(YEARS)]
    days = [list(csv.DictReader(table.splitlines())) for table in tables]
    titled = Counter(sum(bool(day["title"]) for day in year) for year in days)
    print(f"Titled days, in {YEARS} proposed years: {dict(titled)}")


def beside_play() -> None:
    theme = Random(1).sample(english().common.graph(4).words, THEME_WORDS)
    sample = Random(1).sample(list(combinations(theme, 2)), 500)
    each = statistics.mean(timed(lambda p=p: puzzle_or_fault(p, english())) for p in sample)
    pairs = THEME_WORDS * (THEME_WORDS - 1) // 2
    print(
        f"Solving a theme's {pairs:,} pairs one by one (baseline, from 500): {each * pairs:.0f} s"
    )
    with running_site() as site:
        admin, address = Admin(site), f"{PUZZLES}theme/?words={quote(' '.join(theme))}"
        beside_a_game(site, "Nothing (baseline)", lambda: time.sleep(3))
        beside_a_game(site, f"A theme of {THEME_WORDS} words", lambda: admin.get(address))
        for length in (3, 4, 5):
            sheets = f"/worksheet?count=10&difficulty=hard&length={length}"
            label = f"Ten hard worksheets of {length} letters"
            beside_a_game(site, label, lambda sheets=sheets: admin.get(sheets))


if __name__ == "__main__":
    for part in (wheel, memory, languages, years, beside_play):
        part()
