from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "games.play"

    def ready(self) -> None:
        from games.play.broadcast import send_snapshot
        from games.play.services import show_new_name
        from games.play.signals import game_changed
        from games.players.signals import renamed

        game_changed.connect(send_snapshot)
        renamed.connect(show_new_name)
