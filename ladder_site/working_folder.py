import os
from pathlib import Path


def leave_unreachable_folder() -> None:
    """A worker process begins by entering its parent's folder by name, and dies if it may not.

    `runuser` and `sudo -u` keep the caller's folder, which may be root's own.
    """
    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir("/")
