"""What falls due in rooms. Every process looks for it."""

from games.play.faults import isolated
from games.play.services import time_out
from games.realtime.database import in_database
from games.rooms import rounds


async def expire_rounds() -> None:
    for round_ in await in_database(rounds.due_rounds):
        with isolated(round_.room_id):
            for game_id in await in_database(rounds.expire, round_):
                with isolated(game_id):
                    await in_database(time_out, game_id)
