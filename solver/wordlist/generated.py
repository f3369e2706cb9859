"""Keeping generated files up to date."""

import sys
from pathlib import Path


def write_or_check(files: dict[str, bytes], folder: Path, command: str, *, check: bool) -> bool:
    """Whether the files in `folder` now have these contents. With `check`, none is written."""
    stale = [
        name
        for name, content in files.items()
        if not (folder / name).is_file() or (folder / name).read_bytes() != content
    ]
    if stale and check:
        print(f"Out of date: {', '.join(stale)}. Run {command}", file=sys.stderr)
        return False
    for name in stale:
        (folder / name).write_bytes(files[name])
    return True
