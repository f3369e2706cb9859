"""Commands with good manners in a shell, and those that need a dictionary but no database."""

import io
import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from solver import Dictionary, words_in
from solver.files import UnusableFile
from solver.languages import ENGLISH, shipped_languages

BAD_INPUT = 2
# As a shell reports a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141


def add_encoding_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="How the text was saved, if not as UTF-8: windows-1252 or iso-8859-2, for example.",
    )


def add_word_file_options(parser: ArgumentParser) -> None:
    add_encoding_option(parser)
    parser.add_argument(
        "--column", metavar="NAME", help="The name or number of the column of words, or all."
    )


class ShellCommand(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def note(self, message: str) -> None:
        self.stderr.write(message, self.style.WARNING)

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            super().execute(*args, **options)
        except UnusableFile as error:
            raise CommandError(error.explained("--{name}"), returncode=BAD_INPUT) from error

    def run_from_argv(self, argv: list[str]) -> None:
        if sys.stdout is None:
            sys.exit("Standard output is closed.")
        if isinstance(sys.stdout, io.TextIOWrapper):
            # The locale may lack a word's letters, and notes should stay beside their answers.
            sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
        try:
            super().run_from_argv(argv)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except OSError as error:
            # Python flushes once more as it exits, and would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            closed = isinstance(error, BrokenPipeError)
            sys.exit(PIPE_CLOSED if closed else f"Stopped: {error.strerror}.")


class DictionaryCommand(ShellCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--dictionary", metavar="FILE", help="Use this file's words, not a shipped list."
        )
        parser.add_argument(
            "--language", choices=shipped_languages(), help="Use this shipped list, not English."
        )
        add_word_file_options(parser)
        parser.add_argument(
            "--stretch", action="store_true", help="A step may also add a letter or drop one."
        )

    def execute(self, *args: Any, **options: Any) -> None:
        self.encoding, self.column = options["encoding"], options["column"]
        self.language = options["language"]
        super().execute(*args, **options)

    def load_words(self, path: str | None) -> Dictionary:
        if path is None:
            return words_in(self.language or ENGLISH)
        if self.language:
            message = "Give either a dictionary or --language, since each is a list of words."
            raise CommandError(message, returncode=BAD_INPUT)
        return Dictionary.from_file(
            path, report=self.note, encoding=self.encoding, column=self.column
        )
