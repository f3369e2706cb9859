from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "games.practice"

    def ready(self) -> None:
        from games.play import spoilers
        from games.play.signals import game_finished
        from games.practice.secrets import open_practice
        from games.practice.services import record_result

        game_finished.connect(record_result)
        spoilers.private_sources.append(open_practice)
