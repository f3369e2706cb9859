"""A copy of the project, to which a test may add a language."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from babel.messages import pofile

ROOT = Path(__file__).resolve().parents[2]
LOCALES = Path("ladder_site/locale")
PLACE = re.compile(r"%\(\w+\)[sd]|%%|\{\w*\}|<[^>]+>|&\w+;")


def copy_project(folder):
    for name in ("games", "ladder_site", "solver", "static", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def run_in(project, *arguments):
    environment = os.environ | {"PYTHONPATH": str(project), "DATABASE_URL": "sqlite://:memory:"}
    environment |= {"DJANGO_SETTINGS_MODULE": "ladder_site.settings"}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=project, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def read_catalogue(path):
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)
