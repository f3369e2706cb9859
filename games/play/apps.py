from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "games.play"

    def ready(self) -> None:
        from games.play.services import show_new_name
        from games.players.signals import renamed

        renamed.connect(show_new_name)
