"""Keeping the interpreter's own pauses out of the way of moves."""

import gc
import sys

_ROOM_TO_GROW = 1.25
_SELDOM = 1000
_YOUNG_OBJECTS = 5000  # more than a page makes, so most are gone before they are looked at


def shorten_pauses() -> None:
    gc.freeze()  # what is loaded by now lasts, so no collection need look through it again
    gc.set_threshold(_YOUNG_OBJECTS, 2, _SELDOM)  # `Collector` takes over the full collections
    # A move hands over the interpreter's lock some twenty times. While a page is drawn, each
    # costs this long, and the default is 5 ms.
    sys.setswitchinterval(0.001)


class Collector:
    """A full collection stops the process while it looks through every socket.

    Python would run one whenever a quarter of the sockets had been replaced, though those that
    close leave nothing to collect. This runs one when memory has grown by a quarter.
    """

    def __init__(self) -> None:
        self._least_blocks = sys.getallocatedblocks()

    async def collect_if_grown(self) -> None:
        if sys.getallocatedblocks() > self._least_blocks * _ROOM_TO_GROW:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        self._least_blocks = min(self._least_blocks, sys.getallocatedblocks())
