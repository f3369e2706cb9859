"""Websocket routes."""

from django.urls import path, re_path

from games.lobby.consumers import LobbyConsumer, MatchConsumer
from games.play.consumers import GameConsumer
from games.ratings.selectors import standing_of
from games.rooms.consumers import RoomConsumer

websocket_urlpatterns = [
    path("ws/lobby", LobbyConsumer.as_asgi()),
    path("ws/match", MatchConsumer.as_asgi(standing_of=standing_of)),
    path("ws/rooms/<code>", RoomConsumer.as_asgi()),
    # Any path that is no route is a malformed game id, and is closed as one.
    re_path(r"^(?:ws/games/)?(?P<game_id>[\s\S]*)", GameConsumer.as_asgi()),
]
