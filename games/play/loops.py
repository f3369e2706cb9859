"""What falls due in games: deadlines and bots' turns. Every process looks for them."""

import asyncio
from contextlib import suppress
from random import SystemRandom

from games.engine import bots
from games.engine.refusals import Refusal
from games.play import selectors, services
from games.play.faults import isolated
from games.play.loaded_game import LoadedGame
from games.realtime.database import in_database
from games.words.wordlist import site_words


async def expire_games() -> None:
    for game_id in await in_database(selectors.due_games):
        with isolated(game_id):
            await in_database(services.expire, game_id)


async def play_bot_turns() -> None:
    """Bots think outside any transaction, off the event loop and the database's thread."""
    for game_id in await in_database(selectors.games_awaiting_bots):
        # A refusal means that the game or the word list changed meanwhile: it thinks again.
        with isolated(game_id), suppress(Refusal):
            await _play_turn(game_id)


async def _play_turn(game_id: str) -> None:
    if not (claim := await in_database(services.claim_bot_turn, game_id)):
        return
    loaded, words = await in_database(LoadedGame.read, game_id), await in_database(site_words)
    seat, position = loaded.bot_seat, loaded.position
    if seat and loaded.game.bot_at == claim:
        strength, words = bots.Strength(seat.player.bot), position.accepted(words)
        command = await asyncio.to_thread(
            bots.choose, position, seat.number, strength, words, SystemRandom()
        )
        await in_database(services.play_for_bot, game_id, claim, command)
