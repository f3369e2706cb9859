"""Fuzz the socket's parser and the file readers with Atheris, which follows coverage.

    .venv/bin/pip install -r tests/fuzz/requirements.txt    # once
    .venv/bin/python -m tests.fuzz                          # each target for a minute
    .venv/bin/python -m tests.fuzz csv xlsx --seconds 600

A finding is a broken promise in `targets.py`, a stray exception, 10 seconds on one input, or 1 GB
of memory. Its input is kept under `.fuzz/`, with the corpus that the next run starts from, and
`TARGET --again FILE` repeats it. Once it is mended, add a case to `test_findings.py`.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import atheris
import django

WORK = Path(".fuzz")


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    with atheris.instrument_imports(include=["games", "ladder_site", "solver", "openpyxl"]):
        django.setup()
        from tests.fuzz import targets

    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("names", nargs="*", metavar="TARGET", help=", ".join(targets.TARGETS))
    parser.add_argument("--seconds", type=int, default=60, help="For each target.")
    parser.add_argument("--again", metavar="FILE", help="Run one target on this input.")
    options = parser.parse_args()
    names = options.names or list(targets.TARGETS)
    if unknown := set(names) - set(targets.TARGETS):
        parser.error(f"There is no target called {unknown.pop()}.")
    if options.again:
        targets.TARGETS[names[0]].run(Path(options.again).read_bytes())
    elif len(names) == 1:
        fuzz(names[0], targets.TARGETS[names[0]], options.seconds)
    else:  # libFuzzer ends its process
        command = [sys.executable, "-m", "tests.fuzz", f"--seconds={options.seconds}"]
        failed = [name for name in names if subprocess.call([*command, name])]
        sys.exit(f"Findings in: {', '.join(failed)}." if failed else 0)


def fuzz(name, target, seconds):
    (corpus := WORK / name).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    # Coverage cannot see into regular expressions or C, so their words are handed over.
    spelled = ("".join(f"\\x{byte:02x}" for byte in token) for token in target.tokens)
    (tokens := WORK / f"{name}.dict").write_text("".join(f'"{text}"\n' for text in spelled))
    print(f"Fuzzing {name} for {seconds} s", flush=True)
    flags = {
        "max_total_time": seconds,
        "timeout": 10,
        "rss_limit_mb": 1024,
        "dict": tokens,
        "artifact_prefix": WORK / f"{name}-",
        "verbosity": 0,
        "print_final_stats": 1,
    }
    atheris.Setup([name, str(corpus), *(f"-{k}={v}" for k, v in flags.items())], target.run)
    atheris.Fuzz()


main()
