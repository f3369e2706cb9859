from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import pluralize

from games.curation.batch_solver import BatchSolver
from games.curation.import_plan import apply_import
from games.curation.proposals import USUAL_DAYS, Proposal, Proposer, gaps, plan_fill
from games.curation.sheets.rows import PuzzleRow
from games.curation.views.base import (
    AdminPage,
    curator_id,
    report_change,
    report_warnings,
    reporting_refusal,
)
from games.curation.views.imports import ChoicesForm
from games.engine.puzzles.difficulty import Difficulty
from games.engine.puzzles.picker import LENGTHS
from games.engine.refusals import Refusal
from games.puzzles.starters import Pair
from games.wording.refusals import message_of
from games.words.wordlist import fold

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

    def proposal(self, number: int, language: str) -> Proposal:
        fields = self.cleaned_data
        start, target = fold(fields["start"], language), fold(fields["target"], language)
        row = PuzzleRow(number, start, target, fields["title"], fields["date"])
        return Proposal(row, language, self.data.get(self.add_prefix("offered")))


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
        batch, proposals = BatchSolver.now(self.language), []
        proposer = self.proposer(options, batch)
        days = gaps(options.cleaned_data["days"], self.language)
        try:
            for number, day in enumerate(days):
                row = proposer.row_for(number, day)
                proposals.append(Proposal(row, self.language, row.title))
        except Refusal as refusal:
            found = f"It had puzzles for {len(proposals)} of {len(days)} empty days."
            messages.warning(request, f"{message_of(refusal)} {found}")
        if proposer.shortage:
            messages.warning(request, proposer.shortage)
        return self.review(options, ChoicesForm({}), proposals, batch, [])

    def post(self, request: HttpRequest) -> HttpResponse:
        options = OptionsForm({"days": USUAL_DAYS} | request.GET.dict())
        formset, choices = Proposals(request.POST), ChoicesForm(request.POST)
        if not (options.is_valid() and formset.is_valid() and all(formset.cleaned_data)):
            raise BadRequest("The proposals are damaged.")
        proposals = [form.proposal(number, self.language) for number, form in enumerate(formset)]
        batch = BatchSolver.now(self.language, request.POST.get("memo", ""))
        words = request.POST.get("turned_down", "").split()
        turned_down = list(zip(words[::2], words[1::2], strict=False))
        command, _, place = request.POST.get("do", "").partition(":")
        chosen = next((each for each in proposals if str(each.row.number) == place), None)

        if command == "schedule":
            if not (plan := plan_fill(proposals, batch, choices.choices())).problems:
                with reporting_refusal(request):
                    apply_import(plan, curator_id(request), "Fill")
                    count = len(plan.lines)
                    report_change(request, f"Scheduled {count} puzzle{pluralize(count)}.")
                    report_warnings(request, plan.warnings)
                    return self.go_to("admin:puzzle_calendar")
        elif command == "another" and chosen and (day := chosen.row.date):
            turned_down += [chosen.row.pair] if all(map(str.isalpha, chosen.row.pair)) else []
            proposer = self.proposer(options, batch, [p.row for p in proposals], turned_down)
            try:
                chosen.row = proposer.row_for(chosen.row.number, day)
                chosen.offered_title, chosen.note = chosen.row.title, proposer.shortage
            except Refusal as refusal:
                chosen.note = message_of(refusal)  # beside the button: the page opens at this row
        elif command == "later" and chosen and chosen is not proposals[-1]:
            chosen.swap_with(proposals[chosen.row.number + 1])
        return self.review(options, choices, proposals, batch, turned_down)

    def proposer(
        self,
        options: OptionsForm,
        batch: BatchSolver,
        proposed: Iterable[PuzzleRow] = (),
        turned_down: Iterable[Pair] = (),
    ) -> Proposer:
        length, difficulty = options.cleaned_data["length"], options.cleaned_data["difficulty"]
        return Proposer(batch, length, difficulty, proposed=proposed, turned_down=turned_down)

    def review(
        self,
        options: OptionsForm,
        choices: ChoicesForm,
        proposals: list[Proposal],
        batch: BatchSolver,
        turned_down: list[Pair],
    ) -> HttpResponse:
        plan = plan_fill(proposals, batch, choices.choices())
        return self.show(
            options=options,
            choices=choices if plan.problems or any(choices.choices().values()) else None,
            proposals=proposals,
            plan=plan,
            memo=batch.memo(),
            turned_down=" ".join(word for pair in turned_down for word in pair),
        )
