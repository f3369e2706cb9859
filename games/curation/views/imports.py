import datetime as dt
from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import Effect, Line, Plan, apply_import, plan_import
from games.curation.sheets.dates import DateOrder
from games.curation.sheets.reader import read_sheet
from games.curation.sheets.rows import MAX_BYTES, Row, Sheet, UnusableSheet
from games.curation.views.base import AdminPage, report_change, reporting_refusal
from games.engine.puzzles.solved import SolvedPuzzle
from games.puzzles.starters import starter_titles

_MOST_ROWS_SHOWN = 400


class UploadForm(forms.Form):
    file = forms.FileField(
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        help_text="CSV or xlsx, up to 5 MB and 5,000 rows.",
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
    replace = forms.BooleanField(
        label="Replace puzzles on the same days",
        required=False,
        help_text="They move to the reserve. A past or played day is never replaced.",
    )

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if not self.errors:
            try:
                fields["sheet"] = read_sheet(
                    fields["file"].read(MAX_BYTES + 1), fields["date_order"]
                )
            except UnusableSheet as error:
                self.add_error("file", str(error))
        return fields


class ConfirmForm(forms.Form):
    """Carries a previewed table in the page, so that the server keeps nothing meanwhile."""

    rows = forms.CharField(widget=forms.HiddenInput)
    memo = forms.CharField(widget=forms.HiddenInput, required=False)
    replace = forms.BooleanField(widget=forms.HiddenInput, required=False)

    @classmethod
    def holding(cls, sheet: Sheet, batch: BatchSolver, replace: bool) -> "ConfirmForm":
        rows = [(*row[:-1], row.date and row.date.isoformat()) for row in sheet.rows]
        packed = signing.dumps(rows, salt=__name__, compress=True)
        return cls(
            initial={"rows": packed, "memo": batch.memo(), "replace": replace}, auto_id=False
        )

    def clean_rows(self) -> list[Row]:
        try:
            rows = signing.loads(self.cleaned_data["rows"], salt=__name__)
        except signing.BadSignature:
            raise forms.ValidationError("The preview is damaged.") from None
        return [
            Row(number, start, target, title, dt.date.fromisoformat(day) if day else None)
            for number, start, target, title, day in rows
        ]


class ImportPage(AdminPage):
    permission_required = ("puzzles.add_puzzle", "puzzles.change_puzzle")
    title = "Import puzzles"
    template_name = "curation/import.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.show(form=UploadForm())

    def post(self, request: HttpRequest) -> HttpResponse:
        if "rows" in request.POST:
            return self.confirm(ConfirmForm(request.POST))
        form = UploadForm(request.POST, request.FILES)
        if not form.is_valid():
            return self.show(form=form)
        fields = form.cleaned_data
        return self.preview(fields["sheet"], BatchSolver.now(), fields["replace"], form)

    def preview(
        self,
        sheet: Sheet,
        batch: BatchSolver,
        replace: bool = False,
        form: UploadForm | None = None,
    ) -> HttpResponse:
        plan = plan_import(sheet, batch, replace=replace)
        if plan.problems:
            return self.show(plan=plan, notes=sheet.notes, form=form or UploadForm())
        return self.show(
            plan=plan,
            notes=sheet.notes,
            lines=_worth_showing(plan),
            confirm=ConfirmForm.holding(sheet, batch, replace),
        )

    def confirm(self, form: ConfirmForm) -> HttpResponse:
        if not form.is_valid():
            messages.error(self.request, "That preview cannot be used. Choose the file again.")
            return redirect("admin:puzzle_import")
        sheet, replace = Sheet(form.cleaned_data["rows"]), form.cleaned_data["replace"]
        batch = BatchSolver.now(form.cleaned_data["memo"])
        plan = plan_import(sheet, batch, replace=replace)
        if not plan.problems:
            with reporting_refusal(self.request):
                apply_import(plan)
                report_change(self.request, f"Imported: {plan.summary}.")
                return redirect("admin:puzzles_puzzle_changelist")
        return self.preview(sheet, batch, replace)


class StartersPage(ImportPage):
    title = "The starter set"

    def get(self, request: HttpRequest) -> HttpResponse:
        batch, titles = BatchSolver.now(), starter_titles()
        batch.solve(titles)
        valid = [pair for pair in titles if isinstance(batch.results[pair], SolvedPuzzle)]
        rows = [Row(number, *pair, titles[pair]) for number, pair in enumerate(valid, start=1)]
        note = (
            "Model-chosen pairs with a link of meaning. The site draws on them for days without a "
            "puzzle. Importing puts them in the reserve instead, for you to schedule."
        )
        return self.preview(Sheet(rows, notes=[note]), batch)


def _worth_showing(plan: Plan) -> list[Line]:
    """All of a short table. Of a long one, those with warnings first, and then the changes."""
    ranked = sorted(plan.lines, key=lambda line: (not line.warnings, line.effect is Effect.NONE))
    return sorted(ranked[:_MOST_ROWS_SHOWN], key=lambda line: line.row.number)
