"""Two servers to compare with, for stock Daphne. Neither knows any rule of the game.

`tutorial` is the chat consumer of the Channels tutorial, storing each move in the site's own
tables with the site's own SQLite settings. `relay` stores nothing and uses no framework.
"""

import json
from collections import defaultdict
from typing import Any

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.conf import settings
from django.db import transaction
from django.urls import path

django.setup()
settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}

from channels.auth import AuthMiddlewareStack  # noqa: E402

from games.play.models import Game, Move  # noqa: E402


class TutorialConsumer(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.game_id = self.scope["url_route"]["kwargs"]["game_id"]
        await self.channel_layer.group_add(self.game_id, self.channel_name)
        await self.accept()
        await self.send(_state([]))

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.game_id, self.channel_name)

    async def receive(self, text_data: str) -> None:
        move = json.loads(text_data)
        ladder = await self.store(move["word"])
        await self.send(_result(move))
        await self.channel_layer.group_send(self.game_id, {"type": "moved", "ladder": ladder})

    async def moved(self, event: dict[str, Any]) -> None:
        await self.send(_state(event["ladder"]))

    @database_sync_to_async
    @transaction.atomic
    def store(self, word: str) -> list[str]:
        game = Game.objects.get(pk=self.game_id)
        played = list(game.moves.values_list("word", flat=True))
        game.version += 1
        game.save(update_fields=["version"])
        Move.objects.create(game=game, version=game.version, seat=1 + len(played) % 2, word=word)
        return [game.start, *played, word]


tutorial = AuthMiddlewareStack(URLRouter([path("ws/games/<game_id>", TutorialConsumer.as_asgi())]))

_rooms: defaultdict[str, list[Any]] = defaultdict(list)


async def relay(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": _state([])})
    room = _rooms[scope["path"]]
    room.append(send)
    while text := (await receive()).get("text"):
        move = json.loads(text)
        await send({"type": "websocket.send", "text": _result(move)})
        for send_to_member in room:
            await send_to_member({"type": "websocket.send", "text": _state([move["word"]])})
    room.remove(send)


def _result(move: dict[str, str]) -> str:
    return json.dumps({"type": "result", "id": move["id"], "ok": True})


def _state(ladder: list[str]) -> str:
    return json.dumps({"type": "state", "ladder": ladder})
