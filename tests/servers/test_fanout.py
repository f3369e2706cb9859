"""The fan-out's connection to a real Redis."""

import asyncio

import pytest
from channels.layers import get_channel_layer

from games.realtime.fanout import Fanout
from tests.support.communicators import eventually
from tests.support.waiting import PATIENCE


@pytest.mark.asyncio
async def test_its_connection_can_be_given_up_at_any_point_in_a_call():
    layer = get_channel_layer()
    for steps in range(12):
        fanout = Fanout()
        connection = asyncio.create_task(fanout._stay_connected())
        await eventually(lambda: layer.groups)
        for number in range(20):
            fanout.join(f"game.{number}", object())
        for _ in range(steps):
            await asyncio.sleep(0)

        connection.cancel()

        await asyncio.wait([connection], timeout=PATIENCE)
        assert connection.cancelled(), f"after {steps} steps"
        await layer.flush()
