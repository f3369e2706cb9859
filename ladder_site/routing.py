"""Websocket routes."""

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.play.live.consumer import GameConsumer
from ladder_site.origins import SameOriginMiddleware

# Any path that is no route is a malformed game id, and is closed as one.
_routes = [re_path(r"^(?:ws/games/)?(?P<game_id>[\s\S]*)", GameConsumer.as_asgi())]

websockets = SameOriginMiddleware(CookieMiddleware(URLRouter(_routes)))
