"""What falls due in games: deadlines and bots' turns. Every process looks for them."""

import asyncio
import secrets
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from datetime import datetime

from games.engine import bots
from games.engine.commands import Command
from games.engine.refusals import Refusal
from games.play import selectors, services
from games.play.faults import isolated
from games.play.loaded_game import LoadedGame
from games.realtime.database import in_database
from games.web.errors import DATABASE_AWAY
from games.words import workers

_MOST_BOT_TURNS = 8  # at once, so that none waits for a worker until its claim runs out

_bot_turns: dict[str, asyncio.Task[None]] = {}


async def expire_games() -> None:
    for game_id in await in_database(selectors.due_games):
        with isolated(game_id):
            await in_database(services.expire, game_id)


async def play_bot_turns() -> None:
    """Start on each turn that is due. A bot thinks in a worker, outside any transaction."""
    for game_id in await in_database(selectors.games_awaiting_bots):
        while len(_bot_turns) >= _MOST_BOT_TURNS:
            await asyncio.wait(_bot_turns.values(), return_when=asyncio.FIRST_COMPLETED)
        if game_id not in _bot_turns:
            _bot_turns[game_id] = asyncio.create_task(_play_turn(game_id))


async def _play_turn(game_id: str) -> None:
    try:
        # After any of these the turn comes again, when its claim runs out.
        with suppress(*DATABASE_AWAY), isolated(game_id), suppress(Refusal, BrokenExecutor):
            if begun := await in_database(_begin_turn, game_id):
                claim, choice = begun
                command = await asyncio.wrap_future(choice)
                await in_database(services.play_for_bot, game_id, claim, command)
    finally:
        del _bot_turns[game_id]


def _begin_turn(game_id: str) -> tuple[datetime, Future[Command]] | None:
    if not (claim := services.claim_bot_turn(game_id)):
        return None
    loaded = LoadedGame.read(game_id)
    if not (seat := loaded.bot_seat) or loaded.game.bot_at != claim:
        return None
    strength, seed = bots.Strength(seat.player.bot), secrets.randbits(64)
    arguments = (loaded.position, seat.number, strength, seed)
    return claim, workers.for_play.ask(
        bots.choose_by_seed, *arguments, language=loaded.game.language
    )
