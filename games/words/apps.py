from django.apps import AppConfig


class WordsConfig(AppConfig):
    name = "games.words"

    def ready(self) -> None:
        from games.wording import text
        from games.words.wordlist import own_alphabet

        text.shown_alphabet = own_alphabet
