from typing import Any, NamedTuple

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
from games.curation.views.theme_forms import MOST_PAIRS, PairForm, PairForms, PlaceForm, ThemeForm
from games.engine.puzzles.themes import BestPairs, FairPair, best_pairs
from games.puzzles.models import Puzzle
from games.puzzles.packs import listed_packs
from games.puzzles.starters import Pair, starter_titles
from games.web.waiting import wait_for
from games.words import workers


class Use(NamedTuple):
    """Where a pair is already, and under what title."""

    where: str
    pair: Pair
    title: str


class ThemePage(AdminPage):
    """The theme and the last place are in the address, so that Back and a bookmark find them."""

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
            with reporting_refusal(request):
                return self.add(ticked, place.cleaned_data)
        return self.workbench(place, pairs)

    def take_theme(self, theme: ThemeForm) -> HttpResponse:
        if not theme.is_valid():
            return self.show(theme=theme)
        for note in theme.cleaned_data["notes"]:
            messages.warning(self.request, note)
        return self.reopen(words=" ".join(theme.cleaned_data["words"]))

    def add(self, ticked: list[PairForm], to: dict[str, Any]) -> HttpResponse:
        rows = [form.row(number, dated=bool(to["first"])) for number, form in enumerate(ticked)]
        curator = curator_id(self.request)
        if slug := to["place"].partition(":")[2]:
            done = into_pack(rows, slug, to["pack_title"] or slug, curator)
        else:
            done = into_calendar(rows, to["first"], curator, replace=to["replace"])
        report_change(self.request, done)
        return self.reopen(**{name: to[name] for name in ("place", "first") if to[name]})

    def reopen(self, **changes: object) -> HttpResponse:
        return redirect(reverse("admin:puzzle_theme", query=self.request.GET.dict() | changes))

    def place_form(self, data: Any = None) -> PlaceForm:
        may_make_packs = self.request.user.has_perms(["puzzles.add_pack", "puzzles.change_pack"])
        return PlaceForm(data, self.request.GET.dict(), may_make_packs=may_make_packs)

    def workbench(self, place: PlaceForm, sent: Any = None) -> HttpResponse:
        theme = ThemeForm(self.request.GET if "words" in self.request.GET else None)
        if not theme.is_valid():
            return self.show(theme=theme)
        words, notes = theme.cleaned_data["words"], theme.cleaned_data["notes"]
        best, uses = BestPairs({}, 0), _uses()
        with reporting_refusal(self.request):
            best = wait_for(workers.for_curators.ask(best_pairs, words, MOST_PAIRS))
            if not best.total:
                notes += [NO_PAIRS, *([pairs_to_try(*words)] if len(words) == 2 else [])]
        forms = sent or PairForms(initial=[_initial(pair, uses) for pair in best.ladders])
        found = {pair[:2]: (pair, ladder) for pair, ladder in best.ladders.items()}
        rows = []
        for form in forms:
            ends = form["start"].value(), form["target"].value()
            rows.append((form, *found.get(ends, (None, [])), uses.get(frozenset(ends))))
        shown = {"theme": theme, "notes": notes, "place": place, "forms": forms, "rows": rows}
        return self.show(**shown, total=best.total)


def _initial(pair: FairPair, uses: dict[frozenset[str], Use]) -> dict[str, object]:
    """A pair that is in use is offered that way round, with that title."""
    use = uses.get(frozenset(pair[:2]))
    known = {"title": use.title, "reversed": use.pair != pair[:2]} if use else {}
    return {"start": pair.start, "target": pair.target, **known}


def _uses() -> dict[frozenset[str], Use]:
    uses = [Use("in the starter set", *each) for each in starter_titles().items()]
    for pack in listed_packs():
        uses += [Use(f"in the pack {pack.title}", each.pair, each.title) for each in pack.entries]
    for start, target, day, title in Puzzle.objects.values_list("start", "target", "date", "title"):
        where = f"the daily of {spelled(day)}" if day else "in reserve"
        uses.append(Use(where, (start, target), title))
    return {frozenset(use.pair): use for use in uses}
