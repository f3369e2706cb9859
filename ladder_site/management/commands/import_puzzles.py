import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from tqdm import tqdm

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import Plan, apply_import, plan_import
from games.curation.options import add_language_option
from games.curation.sheets.dates import DateOrder
from games.curation.sheets.reader import read_sheet
from games.curation.sheets.rows import MAX_BYTES, Sheet
from games.engine.refusals import Refusal
from games.players.models import Player
from games.wording.refusals import message_of
from ladder_site.storage.migrate import migrate_if_needed
from ladder_site.working_folder import leave_unreachable_folder
from solver.files import UnusableFile
from solver.management.base import add_encoding_option


class Command(BaseCommand):
    help = "Adds puzzles from a CSV, xlsx or JSON table: all of its rows, or none."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", type=Path, help="Has columns start and target, and perhaps date and title."
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="Show what would be done, and store nothing."
        )
        add_language_option(parser)
        add_encoding_option(parser)
        parser.add_argument(
            "--date-order",
            type=DateOrder,
            choices=list(DateOrder),
            help="How to read a date like 3/4/2027, where the file does not tell.",
        )
        parser.add_argument(
            "--replace",
            action="store_true",
            help="Let rows move unplayed puzzles. One that loses its day goes to the reserve.",
        )
        parser.add_argument(
            "--repeat",
            action="store_true",
            help="Make another puzzle of a pair that already has a day.",
        )
        parser.add_argument(
            "--curator",
            metavar="USERNAME",
            help="Put the import in the admin's history, under this staff account.",
        )

    def handle(
        self,
        *args: Any,
        file: Path,
        language: str,
        dry_run: bool,
        date_order: DateOrder | None,
        replace: bool,
        repeat: bool,
        curator: str | None,
        **options: Any,
    ) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a title may not fit the terminal's encoding
        sheet = _read(file, date_order, options["encoding"], language)
        for note in sheet.notes:
            self.stderr.write(f"Note: {note}", self.style.WARNING)
        migrate_if_needed()
        curator_id = _staff_id(curator) if curator else None
        leave_unreachable_folder()  # only now: the file may have been named from it
        plan = _plan(sheet, language, replace=replace, repeat=repeat)
        if plan.problems:
            rows = "1 bad row" if plan.bad_rows == 1 else f"{plan.bad_rows:,} bad rows"
            reasons = [f"{file}, row {row}: {reason}" for row, reason in plan.problems]
            message = "\n".join([f"Nothing was imported: {file} has {rows}.", *reasons])
            raise CommandError(message, returncode=2)
        if not dry_run:
            try:
                apply_import(plan, curator_id, "Import command")
            except (Refusal, DatabaseError) as error:
                raise CommandError(f"Nothing was imported. {error}", returncode=2) from error
        self.report(plan, dry_run, every_row=dry_run or options["verbosity"] > 1)

    def report(self, plan: Plan, dry_run: bool, every_row: bool) -> None:
        for line in plan.lines:
            puzzle, row = line.puzzle, f"Row {line.row.number}"
            if every_row:
                title = f" “{puzzle.title}”" if puzzle.title else ""
                figures = f"{puzzle.date or 'no date'}, par {puzzle.par}, {puzzle.difficulty}"
                self.stdout.write(f"{row}: {puzzle}{title}, {figures}: {line.effect}")
            for warning in line.warnings:
                self.stdout.write(f"{row}: {warning}", self.style.WARNING)
        outcome = "Dry run, so nothing was stored. It would import" if dry_run else "Imported"
        self.stdout.write(f"{outcome}: {plan.summary}.")


def _read(file: Path, date_order: DateOrder | None, encoding: str | None, language: str) -> Sheet:
    try:
        with file.open("rb") as opened:
            return read_sheet(opened.read(MAX_BYTES + 1), date_order, encoding, language)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.", returncode=2) from error
    except UnusableFile as error:
        raise CommandError(f"{file}: {error.explained('--{name}')}", returncode=2) from error


def _staff_id(username: str) -> int:
    if account := Player.objects.with_username(username).filter(is_staff=True).first():
        return account.pk
    raise CommandError(f"--curator: no staff account is called {username}.", returncode=2)


def _plan(sheet: Sheet, language: str, **choices: bool) -> Plan:
    # disable=None draws the bar only on a terminal.
    with tqdm(desc="Solving", unit=" pairs", file=sys.stderr, disable=None, leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        try:
            return plan_import(sheet, BatchSolver.now(language, progress=advance), **choices)
        except Refusal as refusal:
            raise CommandError(message_of(refusal), returncode=2) from refusal
