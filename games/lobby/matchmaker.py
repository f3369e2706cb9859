"""The loop that pairs those who wait, in any process, and tells this process's own."""

from typing import Protocol
from uuid import UUID

from django.utils import timezone

from games.engine.refusals import Refusal
from games.lobby import services
from games.lobby.pairs import choose_pairs
from games.realtime.consumers import CLOSE_NOT_FOUND, CLOSE_UNAVAILABLE
from games.realtime.database import in_database

_PAIRS_A_ROUND = 20  # few enough that tickets are renewed well before they go stale


class WaitingSocket(Protocol):
    def matched(self, game_id: str) -> None: ...

    async def close(self, code: int) -> None: ...


waiting: dict[UUID, WaitingSocket] = {}
"""This process's sockets, by their tickets."""


async def match_players() -> None:
    while waiting:
        await _report()
        pairs = choose_pairs(await in_database(services.waiting_tickets), timezone.now())
        if not pairs:
            return
        for pair in pairs[:_PAIRS_A_ROUND]:
            try:
                await in_database(services.start_match, *pair)
            except Refusal:  # the word list is too small to pick a puzzle from
                for socket in list(waiting.values()):
                    await socket.close(CLOSE_NOT_FOUND)
                return


async def _report() -> None:
    asked = list(waiting)
    games = await in_database(services.renew, asked)
    for ticket_id in asked:
        if (socket := waiting.get(ticket_id)) and ticket_id not in games:
            await socket.close(CLOSE_UNAVAILABLE)  # its guest has signed in: the page asks again
        elif socket and (game_id := games[ticket_id]):
            del waiting[ticket_id]
            socket.matched(game_id)
