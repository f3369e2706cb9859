"""Taking messages from the outbox to push services, a few at a time and without waiting for any."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from games.notifications import outbox
from games.notifications.models import Message
from games.play.leases import OUTAGE
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY

if TYPE_CHECKING:
    from games.notifications.push_client import PushClient

logger = logging.getLogger(__name__)

# Each message takes a little time from moves, which is wasted on a service that hangs.
_GAP_SECONDS, _GAP_FOR_EACH_UNANSWERED = 0.04, 0.001
_PAUSE_SECONDS, _BRIEF_SECONDS = 0.25, 1

_Requests = list[asyncio.Task[None]]


class Sender:
    def __init__(self, any_is_due: Callable[[], bool] = lambda: True) -> None:
        self._any_is_due = any_is_due
        self._client: PushClient | None = None
        self._requests: dict[asyncio.Task[None], Message] = {}
        self._answers: list[outbox.Answer] = []
        self._is_stopping = False

    async def send_messages(self) -> None:
        """Until the database fails, or the process stops."""
        # A process that has just died still looks alive.
        await asyncio.sleep(OUTAGE.total_seconds())
        while not self._is_stopping:
            if not (self._answers or self._any_is_due()):
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            answers = self._answers.copy()
            messages, more_are_due = await in_database(outbox.exchange, answers)
            del self._answers[: len(answers)]
            for message in messages:
                client = await self._ready_client()
                if self._is_stopping:  # the rest come round again
                    return
                self._begin(client, message)
                await asyncio.sleep(_GAP_SECONDS + _GAP_FOR_EACH_UNANSWERED * len(self._requests))
            if not more_are_due:
                await asyncio.sleep(_PAUSE_SECONDS)

    async def stop(self) -> None:
        """Store the last answers, or the next process would send those messages again."""
        self._is_stopping = True
        await _wait_briefly(list(self._requests))
        for request in self._requests:
            request.cancel()
        if self._client:
            await self._client.close()
            with suppress(TimeoutError, *DATABASE_AWAY):
                async with asyncio.timeout(_BRIEF_SECONDS):
                    await in_database(partial(outbox.exchange, self._answers, claims=False))

    def _begin(self, client: "PushClient", message: Message) -> None:
        same = message.subscription_id, message.path
        ahead = [task for task, m in self._requests.items() if (m.subscription_id, m.path) == same]
        request = asyncio.create_task(self._send(client, message, ahead))
        self._requests[request] = message
        request.add_done_callback(self._requests.pop)

    async def _ready_client(self) -> "PushClient":
        """Its libraries take half a second to load, which a site that sends nothing is spared."""
        if self._client is None:
            module = await asyncio.to_thread(import_module, "games.notifications.push_client")
            self._client = module.PushClient()
        return self._client

    async def _send(self, client: "PushClient", message: Message, ahead: _Requests) -> None:
        await _wait_briefly(ahead)  # whichever arrives last stays on the device
        try:
            self._answers.append(await client.post(message))
        except Exception:
            logger.exception("Cannot send a push message")
            self._answers.append(outbox.Answer(message, None))


async def _wait_briefly(requests: _Requests) -> None:
    if requests:
        await asyncio.wait(requests, timeout=_BRIEF_SECONDS)
