from django.apps import AppConfig
from django.db.models.signals import pre_delete


class RoomsConfig(AppConfig):
    name = "games.rooms"

    def ready(self) -> None:
        from games.play import signals, spoilers
        from games.rooms.progress import announce_daily_progress, record_progress, record_wrong_try
        from games.rooms.rounds import resume_clocks
        from games.rooms.secrets import unfinished_rounds
        from games.rooms.store import end_open_games

        signals.game_stored.connect(record_progress)
        signals.game_stored.connect(announce_daily_progress)
        signals.word_refused.connect(record_wrong_try)
        signals.clocks_resumed.connect(resume_clocks)
        spoilers.private_sources.append(unfinished_rounds)
        pre_delete.connect(end_open_games, sender="rooms.Room")
