from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class PlayConfig(AppConfig):
    name = "games.play"

    def ready(self) -> None:
        from games.play.revocations import close_on_sign_out, close_sockets_of, note_sign_in
        from games.play.services import show_new_name
        from games.players.signals import password_set, renamed

        renamed.connect(show_new_name)
        password_set.connect(close_sockets_of)
        user_logged_in.connect(note_sign_in)
        user_logged_out.connect(close_on_sign_out)
