from django.apps import AppConfig


class RatingsConfig(AppConfig):
    name = "games.ratings"

    def ready(self) -> None:
        from games.play.signals import game_finished
        from games.ratings.services import rate_game

        game_finished.connect(rate_game)
