import csv
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.curation.batch_solver import BatchSolver
from games.curation.export import with_language_column
from games.curation.options import add_language_option
from games.curation.proposals import Proposer, gaps
from games.curation.sheets.rows import MAX_ROWS
from games.curation.themes import NO_PAIRS, sift_words
from games.engine.puzzles.themes import fair_pairs
from games.engine.refusals import Refusal
from games.web.csv_files import Cell, Table, guarded
from games.web.refusals import BadRequest
from games.wording.refusals import message_of
from games.words.wordlist import site_words
from ladder_site.storage.migrate import migrate_if_needed
from solver.management.base import ShellCommand, add_word_file_options
from solver.readers.dictionaries import read_words


class Command(ShellCommand):
    help = "Prints puzzles as CSV that import_puzzles reads. It stores none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        wanted = parser.add_mutually_exclusive_group(required=True)
        wanted.add_argument(
            "--days", type=int, metavar="N", help="Dailies for the empty days among the next N."
        )
        wanted.add_argument(
            "--theme", type=Path, metavar="FILE", help="The fair pairs among this file's words."
        )
        add_language_option(parser)
        add_word_file_options(parser)

    def handle(
        self, *args: Any, days: int | None, theme: Path | None, language: str, **options: Any
    ) -> None:
        try:
            if theme:
                words, _ = read_words(theme, self.note, options["encoding"], options["column"])
                table = self.for_theme(words, language)
            else:
                table = self.for_days(days or 0, language)
        except Refusal as refusal:
            raise CommandError(message_of(refusal), returncode=2) from refusal
        csv.writer(self.stdout, lineterminator="\n").writerows(
            with_language_column(table, language)
        )

    def for_days(self, days: int, language: str) -> Table:
        if not 1 <= days <= MAX_ROWS:
            raise BadRequest(f"--days must be from 1 to {MAX_ROWS:,}.")
        migrate_if_needed()
        proposer, empty = Proposer(BatchSolver.now(language)), gaps(days, language)
        rows: list[tuple[Cell, ...]] = []
        try:
            for day in empty:
                row = proposer.row_for(len(rows), day)
                rows.append((row.start, row.target, day, guarded(row.title)))
        except Refusal as refusal:
            if not rows:
                raise
            self.note(f"{message_of(refusal)} It had puzzles for {len(rows)} of {len(empty)} days.")
        if proposer.shortage or not empty:
            self.note(proposer.shortage or "None of these days is empty.")
        return [("start", "target", "date", "title"), *rows]

    def for_theme(self, words: Iterable[str], language: str) -> Table:
        migrate_if_needed()
        theme, notes = sift_words(words, language)
        for note in notes:
            self.note(note)
        if not (pairs := fair_pairs(theme, site_words(language))):
            self.note(NO_PAIRS)
        if len(pairs) > MAX_ROWS:
            self.note(f"There are {len(pairs):,} pairs. An import takes {MAX_ROWS:,} at most.")
        rows = ((pair.start, pair.target, pair.par, pair.difficulty) for pair in pairs)
        return [("start", "target", "par", "difficulty"), *rows]
