from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "games.daily"

    def ready(self) -> None:
        from games.daily.services import record_result
        from games.play.signals import game_finished

        game_finished.connect(record_result)
