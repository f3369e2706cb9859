import gc
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from solver import Dictionary
from solver.management.base import BAD_INPUT, DictionaryCommand
from solver.management.progress import progress
from solver.readers.pairs import BadLine, PairLine, read_pairs
from solver.timed_search import TimedSearch, obstacles

FORMS = "Give START END, or DICTIONARY START END, or --pairs FILE."


class Command(DictionaryCommand):
    help = f"Prints a shortest word ladder. {FORMS}"

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        # So that an option may stand between the dictionary and the words.
        parser.parse_args = parser.parse_intermixed_args  # type: ignore[method-assign]
        return parser

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("args", nargs="*", metavar="WORD", help="[DICTIONARY] START END")
        parser.add_argument("--pairs", metavar="FILE", help="Solve each pair in this file.")
        super().add_arguments(parser)
        parser.add_argument(
            "--pairs-encoding", metavar="NAME", help="That of the pairs, if it is not --encoding."
        )
        parser.add_argument(
            "--algorithm",
            choices=("queue", "fast"),
            default="queue",
            help="The stack/queue search (the default), or a faster one that reports no queue.",
        )
        parser.add_argument("--json", action="store_true", help="Print a JSON object a line.")

    def run_from_argv(self, argv: list[str]) -> None:
        # Solving makes many objects and no cycles, so looking for cycles would be time lost.
        gc.freeze()
        gc.disable()
        super().run_from_argv(argv)

    def handle(self, *args: str, pairs: str | None, dictionary: str | None, **options: Any) -> None:
        if len(args) == (3 if pairs is None else 1):
            if dictionary is not None:
                message = f"Two dictionaries were given: {args[0]} and {dictionary}. {FORMS}"
                raise CommandError(message, returncode=BAD_INPUT)
            dictionary, args = args[0], args[1:]
        if len(args) != (2 if pairs is None else 0):
            raise CommandError(FORMS, returncode=BAD_INPUT)
        words = self.load_words(dictionary).with_stretch(options["stretch"])
        rows: list[PairLine | BadLine]
        if pairs is None:
            rows = [typed_pair(words, *args)]
        else:
            rows = read_pairs(pairs, words, self.note, options["pairs_encoding"] or self.encoding)

        done, total = 0, sum(isinstance(row, PairLine) for row in rows)
        for row in rows:
            place = f"{pairs}, {row.unit} {row.line}: " if pairs else ""
            if isinstance(row, BadLine):
                self.stderr.write(place + row.problem)
                continue
            with progress(self.stderr, done, total):
                result = TimedSearch.run(
                    row.start, row.end, words, fast=options["algorithm"] == "fast"
                )
            done += 1
            self.stdout.write(
                result.as_json() if options["json"] else f"{done}. {result.as_text()}"
            )
            for reason in obstacles(row.start, row.end, words):
                self.note(place + reason)

        if bad := len(rows) - total:
            message = f"{pairs}: {bad} of {len(rows)} {rows[0].unit}s could not be read."
            raise CommandError(message, returncode=BAD_INPUT)


def typed_pair(words: Dictionary, start: str, end: str) -> PairLine:
    for word in (start, end):
        if not word.strip():
            raise CommandError(f"A word is empty. {FORMS}", returncode=BAD_INPUT)
        if Path(word).suffix[1:].isalnum():
            message = f"{word} looks like a file, where a word should be. {FORMS}"
            raise CommandError(message, returncode=BAD_INPUT)
    return PairLine(words.fold(start), words.fold(end), line=1)
