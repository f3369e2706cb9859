"""A line of progress that only a terminal sees."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import OutputWrapper

_FEWEST_WORTH_SHOWING = 20


@contextmanager
def progress(stream: OutputWrapper, done: int, total: int) -> Iterator[None]:
    """Show the count while the block runs, and wipe it so that answers print on a clean line."""
    if total < _FEWEST_WORTH_SHOWING or not stream.isatty():
        yield
        return
    line = f"Solved {done:,} of {total:,} pairs ({done * 100 // total}%)"
    stream.write(f"{line}\r", style_func=str, ending="")
    try:
        yield
    finally:
        stream.write(f"\r{' ' * len(line)}\r", style_func=str, ending="")
