from collections.abc import Iterable

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import Plan, apply_import, plan_import
from games.curation.proposals import USUAL_DAYS, Proposer, gaps, swapped
from games.curation.sheets.rows import Row, Sheet
from games.curation.views.base import AdminPage, report_change, reporting_refusal
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import LENGTHS
from games.puzzles.starters import Pair
from solver.words import normalize

_MOST_DAYS = 366


class OptionsForm(forms.Form):
    days = forms.IntegerField(min_value=1, max_value=_MOST_DAYS)
    length = forms.TypedChoiceField(
        label="Word length",
        required=False,
        coerce=int,
        empty_value=None,
        choices={"": "Varied"} | {str(n): f"{n} letters" for n in LENGTHS},
    )
    difficulty = forms.TypedChoiceField(
        required=False,
        coerce=Difficulty,
        empty_value=None,
        choices={"": "Rising through the week"} | {d.value: d.capitalize() for d in Difficulty},
    )


class ProposalForm(forms.Form):
    """Takes any words: the plan says what is wrong with them."""

    date = forms.DateField(input_formats=["%Y-%m-%d"])
    start = forms.CharField(required=False)
    target = forms.CharField(required=False)
    title = forms.CharField(required=False)

    def row(self, number: int) -> Row:
        fields = self.cleaned_data
        start, target = normalize(fields["start"]), normalize(fields["target"])
        return Row(number, start, target, fields["title"], fields["date"])


Proposals = forms.formset_factory(ProposalForm, max_num=_MOST_DAYS, validate_max=True)


class FillPage(AdminPage):
    """The proposals live in the form until they are scheduled."""

    permission_required = ("puzzles.add_puzzle", "puzzles.change_puzzle")
    title = "Fill the coming days"
    template_name = "curation/fill.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        options = OptionsForm({"days": USUAL_DAYS} | request.GET.dict())
        if not options.is_valid():
            return self.show(options=options)
        batch, rows = BatchSolver.now(), []
        proposer = self.proposer(options, batch)
        with reporting_refusal(request):
            for number, day in enumerate(gaps(options.cleaned_data["days"])):
                rows.append(proposer.row_for(number, day))
        return self.review(options, rows, batch, [])

    def post(self, request: HttpRequest) -> HttpResponse:
        options = OptionsForm({"days": USUAL_DAYS} | request.GET.dict())
        proposals = Proposals(request.POST)
        if not (options.is_valid() and proposals.is_valid() and all(proposals.cleaned_data)):
            raise BadRequest("The proposals are damaged.")
        rows = [form.row(number) for number, form in enumerate(proposals)]
        batch = BatchSolver.now(request.POST.get("memo", ""))
        words = request.POST.get("turned_down", "").split()
        turned_down = list(zip(words[::2], words[1::2], strict=False))
        command, _, place = request.POST.get("do", "").partition(":")
        row = next((row for row in rows if str(row.number) == place), None)

        with reporting_refusal(request):
            if command == "schedule" and not (plan := _plan(rows, batch)).problems:
                apply_import(plan)
                count = len(plan.changes)
                report_change(request, f"Scheduled {count} puzzle{pluralize(count)}.")
                return redirect("admin:puzzle_calendar")
            if command == "another" and row and row.date:
                turned_down += [row.pair] if all(map(str.isalpha, row.pair)) else []
                proposer = self.proposer(options, batch, rows, turned_down)
                rows[row.number] = proposer.row_for(row.number, row.date)
            elif command == "later" and row and row is not rows[-1]:
                rows[row.number : row.number + 2] = swapped(row, rows[row.number + 1])
        return self.review(options, rows, batch, turned_down)

    def proposer(
        self,
        options: OptionsForm,
        batch: BatchSolver,
        proposed: Iterable[Row] = (),
        turned_down: Iterable[Pair] = (),
    ) -> Proposer:
        length, difficulty = options.cleaned_data["length"], options.cleaned_data["difficulty"]
        return Proposer(batch, length, difficulty, proposed=proposed, turned_down=turned_down)

    def review(
        self, options: OptionsForm, rows: list[Row], batch: BatchSolver, turned_down: list[Pair]
    ) -> HttpResponse:
        plan = _plan(rows, batch)
        lines = {line.row.number: line for line in plan.lines}
        proposals = [
            (row, lines.get(row.number), [why for n, why in plan.problems if n == row.number])
            for row in rows
        ]
        return self.show(
            options=options,
            proposals=proposals,
            plan=plan,
            memo=batch.memo(),
            turned_down=" ".join(word for pair in turned_down for word in pair),
        )


def _plan(rows: list[Row], batch: BatchSolver) -> Plan:
    """A day whose words are both cleared stays a gap."""
    return plan_import(Sheet([row for row in rows if any(row.pair)]), batch)
