from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class RealtimeConfig(AppConfig):
    name = "games.realtime"

    def ready(self) -> None:
        from games.players.signals import password_set
        from games.realtime.revocations import close_on_sign_out, close_sockets_of, note_sign_in

        password_set.connect(close_sockets_of)
        user_logged_in.connect(note_sign_in)
        user_logged_out.connect(close_on_sign_out)
