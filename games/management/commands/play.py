import io
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from games.engine.refusals import Refusal
from games.terminal import word_ladder
from games.wording.refusals import message_of
from solver.management.base import BAD_INPUT, DictionaryCommand
from solver.wordlist.offensive import with_rude_marked


class Command(DictionaryCommand):
    help = "Plays Classic for two players at this terminal. Whoever plays END wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("start", metavar="START")
        parser.add_argument("end", metavar="END")
        super().add_arguments(parser)

    def handle(
        self, *args: Any, start: str, end: str, dictionary: str | None, **options: Any
    ) -> None:
        if sys.stdin is None:
            raise CommandError(
                "Standard input is closed: there are no moves.", returncode=BAD_INPUT
            )
        if isinstance(sys.stdin, io.TextIOWrapper):
            # A stray byte makes an invalid move, and any line end ends one.
            sys.stdin.reconfigure(errors="replace", newline=None)
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows has none, and edits lines itself
                import readline  # noqa: F401 - importing it makes the arrow keys work
        words = self.load_words(dictionary)
        if settings.LADDER_FAMILY:
            words = with_rude_marked(words).without_rude
        try:
            word_ladder(start, end, words.with_stretch(options["stretch"]))
        except Refusal as refusal:
            raise CommandError(message_of(refusal), returncode=BAD_INPUT) from refusal
