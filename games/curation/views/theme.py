from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.curation.advice import pairs_to_try
from games.curation.placing import into_calendar, into_pack
from games.curation.sheets.dates import spelled
from games.curation.themes import NO_PAIRS
from games.curation.views.base import AdminPage, curator_id, report_change, reporting_refusal
from games.curation.views.theme_forms import MOST_PAIRS, PairForms, PlaceForm, ThemeForm
from games.engine.puzzles.themes import FairPair, best_pairs
from games.puzzles.models import Puzzle
from games.puzzles.packs import listed_packs
from games.puzzles.starters import starter_titles
from games.web.waiting import wait_for
from games.words import workers


class ThemePage(AdminPage):
    """The theme is in the address, so that Back and a bookmark find it again."""

    permission_required = ("puzzles.add_puzzle", "puzzles.change_puzzle")
    title = "Theme workbench"
    template_name = "curation/theme.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.workbench(self.place_form())

    def post(self, request: HttpRequest) -> HttpResponse:
        if "words" in request.POST:  # a paste may be too long for an address
            return self.take_theme(ThemeForm(request.POST))
        pairs, place = PairForms(request.POST), self.place_form(request.POST)
        if not pairs.management_form.is_valid() or pairs.non_form_errors():
            raise BadRequest("The pairs are damaged.")
        ticked = [form for form in pairs if form["ticked"].data]
        if not ticked:
            messages.error(request, "Nothing was added: tick the pairs that you want.")
        elif not all(form.is_valid() for form in (place, *ticked)):
            messages.error(request, "Nothing was added: mend what is marked below.")
        else:
            rows = [form.row(number) for number, form in enumerate(ticked)]
            with reporting_refusal(request):
                if pack := place.cleaned_data.get("pack"):
                    done = into_pack(rows, pack, curator_id(request))
                else:
                    done = into_calendar(rows, place.cleaned_data["first"], curator_id(request))
                report_change(request, done)
                return redirect(request.get_full_path())
        return self.workbench(place, pairs)

    def take_theme(self, theme: ThemeForm) -> HttpResponse:
        if not theme.is_valid():
            return self.show(theme=theme)
        for note in theme.notes:
            messages.warning(self.request, note)
        query = {"words": " ".join(theme.cleaned_data["words"])}
        return redirect(reverse("admin:puzzle_theme", query=query))

    def place_form(self, data: Any = None) -> PlaceForm:
        needed = ("puzzles.add_pack", "puzzles.change_pack")
        return PlaceForm(data, may_make_packs=self.request.user.has_perms(needed))

    def workbench(self, place: PlaceForm, sent: Any = None) -> HttpResponse:
        theme = ThemeForm(self.request.GET if "words" in self.request.GET else None)
        if not theme.is_valid():
            return self.show(theme=theme)
        found: list[tuple[FairPair, list[str]]] = []
        total = 0
        with reporting_refusal(self.request):
            words = theme.cleaned_data["words"]
            found, total = wait_for(workers.for_curators.ask(best_pairs, words, MOST_PAIRS))
            if not found:
                near = pairs_to_try(*words) if len(words) == 2 else ""
                theme.notes = [*theme.notes, f"{NO_PAIRS} {near}"]
        forms = sent or PairForms(initial=[pair._asdict() for pair, _ in found])
        figures = {(pair.start, pair.target): (pair, ladder) for pair, ladder in found}
        uses = _uses()
        rows = []
        for form in forms:
            ends = form["start"].value(), form["target"].value()
            rows.append((form, *figures.get(ends, (None, [])), uses.get(frozenset(ends))))
        return self.show(theme=theme, place=place, forms=forms, rows=rows, total=total)


def _uses() -> dict[frozenset[str], str]:
    """Where each pair is already, either way round."""
    uses = {frozenset(pair): "in the starter set" for pair in starter_titles()}
    for pack in listed_packs():
        uses |= {frozenset(entry.pair): f"in the pack {pack.title}" for entry in pack.entries}
    for start, target, day in Puzzle.objects.values_list("start", "target", "date"):
        uses[frozenset((start, target))] = f"the daily of {spelled(day)}" if day else "in reserve"
    return uses
