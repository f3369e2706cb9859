import datetime as dt
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse

from games.curation.batch_solver import BatchSolver
from games.curation.changes import Effect
from games.curation.import_plan import Plan, apply_import, plan_import
from games.curation.row_matcher import Line
from games.curation.sheets.dates import DateOrder
from games.curation.sheets.reader import read_sheet
from games.curation.sheets.rows import MAX_BYTES, PuzzleRow, Sheet
from games.curation.views.base import AdminPage, curator_id, report_change, reporting_refusal
from games.curation.views.encodings import encoding_choices, packed, unpacked
from games.engine.puzzles.solved import SolvedPuzzle
from games.puzzles.models import Puzzle
from games.puzzles.starters import starter_titles
from games.words.wordlist import is_own_list
from solver.files import UnclearFile, UnusableFile

_MOST_ROWS_SHOWN = 400


class ChoicesForm(forms.Form):
    """What a table may do to the puzzles that are stored."""

    replace = forms.BooleanField(
        label="Replace what the calendar has",
        required=False,
        help_text="A puzzle moves to its new day. One that loses its day goes to the reserve. "
        "A past or played day never changes.",
    )
    repeat = forms.BooleanField(
        label="Repeat pairs that already have a day",
        required=False,
        help_text="Without this, a pair is stored only once.",
    )

    def choices(self) -> dict[str, bool]:
        return {name: self[name].data for name in ChoicesForm.base_fields}


class UploadForm(ChoicesForm):
    """After a refusal, the file may come back in `kept`, with its encoding."""

    field_order = ("file", "date_order")

    file = forms.FileField(
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.json,.xlsx"}),
        help_text="CSV, xlsx or JSON, up to 5 MB and 5,000 rows.",
    )
    date_order = forms.TypedChoiceField(
        label="Dates like 3/4/2027",
        required=False,
        coerce=DateOrder,
        empty_value=None,
        choices={
            "": "Tell from the file, or stop",
            DateOrder.DAY_FIRST.value: "Day first: 3 April",
            DateOrder.MONTH_FIRST.value: "Month first: March 4",
        },
    )

    encodings: list[tuple[str, str, str]] | None = None
    """Those to choose from, if the file is not UTF-8."""

    def __init__(self, *args: Any, language: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.language = language
        self.kept: str | None = self.data.get("kept")
        self.fields["file"].required = not self.kept

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if self.errors:
            return fields
        try:
            data = unpacked(self.kept) if self.kept else fields["file"].read(MAX_BYTES + 1)
            encoding = self.data.get("encoding")
            fields["sheet"] = read_sheet(data, fields["date_order"], encoding, self.language)
        except UnclearFile as error:
            self.kept = packed(data)
            self.encodings = encoding_choices(data) if self.kept else None
            self.add_error("file", error.cause)
            if not self.encodings:
                self.add_error("file", "Save the file as UTF-8, and choose it again.")
        except UnusableFile as error:
            self.add_error("file", str(error))
        return fields


class ConfirmForm(ChoicesForm):
    """Carries a previewed table in the page, so that the server keeps nothing meanwhile."""

    rows = forms.CharField()
    memo = forms.CharField(required=False)
    digest = forms.CharField(required=False)
    has_date_column = forms.BooleanField(required=False)

    def __init__(self, *args: Any, language: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.language = language

    @staticmethod
    def _salt(language: str) -> str:
        """What was previewed in one language cannot be confirmed in another."""
        return f"{__name__}:{language}"

    @classmethod
    def for_sheet(cls, sheet: Sheet, language: str, **fields: object) -> "ConfirmForm":
        rows = [(*row[:-1], row.date and row.date.isoformat()) for row in sheet.rows]
        packed = signing.dumps(rows, salt=cls._salt(language), compress=True)
        fields |= {"rows": packed, "has_date_column": sheet.has_date_column}
        return cls(initial=fields, auto_id=False, language=language)

    def clean_rows(self) -> list[PuzzleRow]:
        try:
            rows = signing.loads(self.cleaned_data["rows"], salt=self._salt(self.language))
        except signing.BadSignature:
            raise forms.ValidationError("The preview is damaged.") from None
        return [
            PuzzleRow(number, start, target, title, dt.date.fromisoformat(day) if day else None)
            for number, start, target, title, day in rows
        ]


class ImportPage(AdminPage):
    permission_required = ("puzzles.add_puzzle", "puzzles.change_puzzle")
    title = "Import puzzles"
    history_name = "Import"
    template_name = "curation/import.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show(form=UploadForm(language=self.language))

    def post(self, request: HttpRequest) -> HttpResponse:
        if "rows" in request.POST:
            return self.confirm(ConfirmForm(request.POST, language=self.language))
        form = UploadForm(request.POST, request.FILES, language=self.language)
        if not form.is_valid():
            return self.show(form=form)
        batch = BatchSolver.now(self.language)
        return self.preview(form.cleaned_data["sheet"], batch, form.choices(), form)

    def preview(
        self,
        sheet: Sheet,
        batch: BatchSolver,
        choices: dict[str, bool],
        form: UploadForm | None = None,
    ) -> HttpResponse:
        plan = plan_import(sheet, batch, **choices)
        if plan.problems:
            form = form or UploadForm(initial=choices, language=self.language)
            return self.show(plan=plan, notes=sheet.notes, form=form)
        return self.show(
            plan=plan,
            notes=sheet.notes,
            lines=_worth_showing(plan),
            confirm=ConfirmForm.for_sheet(
                sheet, self.language, memo=batch.memo(), digest=plan.digest, **choices
            ),
        )

    def confirm(self, form: ConfirmForm) -> HttpResponse:
        if not form.is_valid():
            messages.error(self.request, "That preview cannot be used. Choose the file again.")
            return self.go_to("admin:puzzle_import")
        fields = form.cleaned_data
        sheet = Sheet(fields["rows"], has_date_column=fields["has_date_column"])
        batch = BatchSolver.now(self.language, fields["memo"])
        plan = plan_import(sheet, batch, **form.choices())
        if plan.changes and fields["digest"] not in ("", plan.digest):
            stale = "Nothing was imported: puzzles have changed since that preview. Check this one."
            messages.warning(self.request, stale)
        elif not plan.problems:
            with reporting_refusal(self.request):
                apply_import(plan, curator_id(self.request), self.history_name)
                report_change(self.request, f"Imported: {plan.summary}.")
                return self.go_to("admin:puzzles_puzzle_changelist")
        return self.preview(sheet, batch, form.choices())


class StartersPage(ImportPage):
    title = "The starter set"
    history_name = "Starter set"

    def get(self, request: HttpRequest) -> HttpResponse:
        batch, titles = BatchSolver.now(self.language), starter_titles(self.language)
        if not titles:
            if is_own_list(self.language):
                why = "The starter set is English, and this site has its own words."
            else:
                why = "This language has no starter set."
            messages.info(request, why)
            return self.go_to("admin:puzzles_puzzle_changelist")
        batch.solve(titles)
        valid = [pair for pair in titles if isinstance(batch.results[pair], SolvedPuzzle)]
        stored = set(Puzzle.objects.in_language(self.language).values_list("start", "target"))
        rows = [
            PuzzleRow(number, *pair, "" if pair in stored else titles[pair])
            for number, pair in enumerate(valid, start=1)
        ]
        note = (
            "Model-chosen pairs with a link of meaning. The site draws on them for days without a "
            "puzzle. Importing puts them in the reserve instead, for you to schedule. Those that "
            "you have already are left as they are."
        )
        return self.preview(Sheet(rows, notes=[note]), batch, {})


def _worth_showing(plan: Plan) -> list[Line]:
    """All of a short table. Of a long one, those with warnings first, and then the changes."""
    ranked = sorted(plan.lines, key=lambda line: (not line.warnings, line.effect is Effect.NONE))
    return sorted(ranked[:_MOST_ROWS_SHOWN], key=lambda line: line.row.number)
