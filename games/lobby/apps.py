from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "games.lobby"

    def ready(self) -> None:
        from games.lobby.broadcast import announce_change, announce_if_public
        from games.play.signals import game_finished, seats_changed
        from games.players.signals import banned

        seats_changed.connect(announce_if_public)
        game_finished.connect(announce_if_public)
        banned.connect(announce_change)
