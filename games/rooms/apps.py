from django.apps import AppConfig


class RoomsConfig(AppConfig):
    name = "games.rooms"

    def ready(self) -> None:
        from games.play import signals
        from games.rooms.progress import announce_daily_result, record_progress
        from games.rooms.rounds import resume_clocks
        from games.rooms.selectors import players_still_climbing

        signals.game_stored.connect(record_progress)
        signals.game_stored.connect(announce_daily_result)
        signals.clocks_resumed.connect(resume_clocks)
        signals.ladder_requested.connect(players_still_climbing)
