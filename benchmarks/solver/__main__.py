"""python -m benchmarks.solver [--dictionary FILE] [--pairs FILE] [--seed N]"""

import os
import platform
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from random import Random, randrange
from tempfile import TemporaryDirectory

from benchmarks.solver import processes, queries

parser = ArgumentParser(prog="python -m benchmarks.solver")
parser.add_argument("--dictionary", type=Path, help="for the whole-process timing")
parser.add_argument("--pairs", type=Path, help="for the whole-process timing")
parser.add_argument("--seed", type=int, default=randrange(10**6), help="to repeat a run")
arguments = parser.parse_args()
random = Random(arguments.seed)

print(
    f"Python {platform.python_version()}, igraph {version('igraph')}, "
    f"networkx {version('networkx')}; {os.cpu_count()} cores; seed {arguments.seed}"
)
queries.report(random)
with TemporaryDirectory() as folder:
    processes.report_solve(Path(folder), random, arguments.dictionary, arguments.pairs)
    processes.report_loading(Path(folder), random)
