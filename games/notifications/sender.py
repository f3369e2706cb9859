"""Taking messages from the outbox to push services, a few at a time and without waiting for any."""

import asyncio
import logging
from importlib import import_module
from typing import TYPE_CHECKING

from games.notifications import outbox
from games.notifications.models import Message
from games.play.processes import OUTAGE
from games.realtime.database import in_database

if TYPE_CHECKING:
    from games.notifications.push_client import PushClient

logger = logging.getLogger(__name__)

# Each message takes a little time from moves, which is wasted on a service that hangs.
_GAP_SECONDS, _GAP_FOR_EACH_UNANSWERED = 0.04, 0.001
_PAUSE_SECONDS = 0.25


class Sender:
    def __init__(self) -> None:
        self._client: PushClient | None = None
        self._requests: set[asyncio.Task[None]] = set()
        self._answers: list[outbox.Answer] = []

    async def send_messages(self) -> None:
        """Until the database fails."""
        await asyncio.sleep(
            OUTAGE.total_seconds()
        )  # a process that has just died still looks alive
        while True:
            answers = self._answers.copy()
            messages, more_are_due = await in_database(outbox.exchange, answers)
            del self._answers[: len(answers)]
            for message in messages:
                request = asyncio.create_task(self._send(await self._ready_client(), message))
                self._requests.add(request)
                request.add_done_callback(self._requests.discard)
                await asyncio.sleep(_GAP_SECONDS + _GAP_FOR_EACH_UNANSWERED * len(self._requests))
            if not more_are_due:
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _ready_client(self) -> "PushClient":
        """Its libraries take half a second to load, which a site that sends nothing is spared."""
        if self._client is None:
            module = await asyncio.to_thread(import_module, "games.notifications.push_client")
            self._client = module.PushClient()
        return self._client

    async def _send(self, client: "PushClient", message: Message) -> None:
        try:
            self._answers.append(await client.post(message))
        except Exception:
            logger.exception("Cannot send a push message")
            self._answers.append(outbox.Answer(message, None))
