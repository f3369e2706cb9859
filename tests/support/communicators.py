"""Consumers in the test's own process, driven by Channels' `WebsocketCommunicator`."""

import asyncio

import pytest
import pytest_asyncio
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.contrib.sessions.backends.db import SessionStore

from games.players.identity import GUEST_KEY
from games.realtime.database import in_database
from games.realtime.fanout import fanout
from ladder_site.asgi import router
from tests.support.waiting import PATIENCE


class Communicator(WebsocketCommunicator):
    async def receive_output(self, timeout=None):
        return await super().receive_output(PATIENCE)  # one second is too few on a busy machine


@pytest_asyncio.fixture
async def running():
    """Runs a coroutine beside the test, until the test ends."""
    tasks = []
    yield lambda work: tasks.append(asyncio.create_task(work))
    while [task for task in tasks if task.cancel()]:  # redis-py can lose a cancellation
        await asyncio.wait(tasks, timeout=1)
    if layer := get_channel_layer():
        await layer.flush()


@pytest.fixture
def layer(settings):
    """For a test that plays another process. Ask for it before `connect`."""
    if not settings.CHANNEL_LAYERS:
        settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    return get_channel_layer()


@pytest_asyncio.fixture
async def connect(transactional_db, running):
    """Opens a socket as a guest, or as nobody. Of the site's loops, only the fan-out runs."""
    running(fanout.run())
    sockets = []

    async def connect_(path, player=None, locale="en"):
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
        headers.append((b"accept-language", locale.encode()))
        if player:
            key = await in_database(_session_of, player)
            headers.append((b"cookie", f"sessionid={key}".encode()))
        sockets.append(socket := Communicator(router, path, headers))
        assert await socket.connect() == (True, None)
        return socket

    yield connect_
    for socket in sockets:
        if not socket.future.done():
            await socket.disconnect(timeout=PATIENCE)


async def closing_code(socket):
    message = await socket.receive_output()
    assert message["type"] == "websocket.close"
    return message["code"]


async def eventually(holds):
    async with asyncio.timeout(PATIENCE):
        while not holds():
            await asyncio.sleep(0.005)


def _session_of(player):
    session = SessionStore()
    session[GUEST_KEY] = player.pk
    session.save()
    return session.session_key
