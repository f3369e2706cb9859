"""Figures that need a process of their own: the whole command, and the cost of loading."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.solver import samples

RUNS = 5
SIZES = (100_000, 1_000_000)

# Linux's own high-water mark: `ru_maxrss` would include the parent's.
LOAD = r"""
import pathlib, re, sys, time, solver

def peak():
    return int(re.search(r"VmHWM:\s*(\d+)", pathlib.Path("/proc/self/status").read_text())[1]) / 1e3

idle, began = peak(), time.process_time()
words = solver.Dictionary.from_file(sys.argv[1])
print(time.process_time() - began, peak() - idle, peak())
"""


def report_solve(folder: Path, random: Random, dictionary: Path | None, pairs: Path | None) -> None:
    made_up_dictionary, made_up_pairs = samples.write_homework(folder, random)
    command = [Path(sys.executable).with_name("ladder"), "solve"]
    command += ["--dictionary", dictionary or made_up_dictionary, "--pairs", pairs or made_up_pairs]
    elapsed, working = [], []
    for _ in range(RUNS):
        before = os.times()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        spent = os.times_result(after - was for after, was in zip(os.times(), before, strict=True))
        elapsed.append(spent.elapsed)
        working.append(spent.children_user + spent.children_system)
    print(f"\n`ladder solve --pairs` as a whole process, median of {RUNS}")
    for name, seconds in (("elapsed", elapsed), ("processor time", working)):
        print(f"  {name:17}{median(seconds):7.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")


def report_loading(folder: Path, random: Random) -> None:
    files = {
        f"{size:,} words": samples.write_lines(
            folder / f"{size}.txt", samples.made_up_words(size, random)
        )
        for size in SIZES
    }
    files["Webster, 28 MB"] = samples.write_webster(folder / "webster.txt", random)
    runs = [{name: load(path) for name, path in files.items()} for _ in range(RUNS)]

    print(f"\nLoading a dictionary, median of {RUNS}")
    costs = []
    for name in files:
        seconds, added, peak = map(median, zip(*(run[name] for run in runs), strict=True))
        costs.append((seconds, added))
        print(f"  {name:17}{seconds:7.3f} s  {added:4.0f} MB added, {peak:4.0f} MB at the peak")
    time, memory = (large / small for small, large in zip(*costs[:2], strict=True))
    print(f"  Ten times the words: {time:.1f} times the time, {memory:.1f} times the memory")


def load(path: Path) -> list[float]:
    return [*map(float, subprocess.check_output([sys.executable, "-c", LOAD, path]).split())]
