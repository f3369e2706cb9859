"""When the server runs a full collection."""

import asyncio
import gc
import sys
import weakref

from ladder_site.server.garbage_collection import Collector


class Knot:
    def __init__(self):
        self.itself = self


def test_garbage_is_collected_only_once_memory_has_grown_by_a_quarter():
    gc.collect()
    collector, blocks = Collector(), sys.getallocatedblocks()
    gc.disable()
    try:
        knot = weakref.ref(Knot())
        asyncio.run(collector.collect_if_grown())
        assert knot() is not None

        ballast = [object() for _ in range(blocks // 3)]
        asyncio.run(collector.collect_if_grown())
        assert knot() is None
        del ballast
    finally:
        gc.enable()
