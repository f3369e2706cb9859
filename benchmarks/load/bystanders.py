"""What the sockets that make no moves do meanwhile."""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import cycle
from time import perf_counter

from websockets.frames import Frame, Opcode

from benchmarks.load.players import Pair, open_socket

Conduct = Callable[[list[Pair]], Coroutine[None, None, None]]

PING_EVERY_SECONDS = 4  # as the game page does
_FLOOD = Frame(Opcode.TEXT, b'{"type":"move","id":"x","after":"x","word":"x"}')
_FLOOD_FRAMES = 1_000_000


async def keep_quiet(pairs: list[Pair]) -> None:
    """Only the library answers the server's own pings."""


async def ping(pairs: list[Pair]) -> None:
    sockets = [socket for pair in pairs for socket in pair.sockets]
    due = perf_counter()
    for socket in cycle(sockets):
        due += PING_EVERY_SECONDS / len(sockets)
        if due > perf_counter():
            await asyncio.sleep(due - perf_counter())
        await socket.send('{"type":"ping"}')


async def flood(pairs: list[Pair]) -> None:
    """One of them sends commands, on another socket, as fast as the server will take them."""
    pair = pairs[0]
    socket = await open_socket(pair.sockets[0].remote_address[1], pair.game_id, pair.sessions[0])
    socket.transport.write(_FLOOD.serialize(mask=True) * _FLOOD_FRAMES)
    try:
        while True:
            await socket.recv()
    finally:
        socket.transport.abort()
