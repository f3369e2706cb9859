"""Each socket is a file, and the usual soft limit is 1,024, or 256 on macOS."""

import sys
from contextlib import suppress

# macOS refuses its own hard limit, "unlimited", and any past a cap that varies with its release.
_FALLBACKS = (61_440, 24_576, 10_240)


def raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for limit in (hard, *(each for each in _FALLBACKS if each > soft)):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return
