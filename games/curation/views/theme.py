from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.curation.advice import pairs_to_try
from games.curation.pair_uses import pair_uses
from games.curation.placing import into_calendar, into_pack
from games.curation.themes import NO_PAIRS
from games.curation.views.base import (
    AdminPage,
    curator_id,
    report_change,
    report_warnings,
    reporting_refusal,
)
from games.curation.views.theme_forms import MOST_PAIRS, PairForm, PairForms, PlaceForm, ThemeForm
from games.engine.puzzles.themes import BestPairs, best_pairs
from games.engine.refusals import Refusal
from games.web.waiting import try_again_page, wait_for
from games.words import workers


class ThemePage(AdminPage):
    """The theme and the last place are in the address, so that Back and a bookmark find them."""

    permission_required = ("puzzles.add_puzzle", "puzzles.change_puzzle")
    title = "Theme workbench"
    template_name = "curation/theme.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.workbench(self.place_form())

    def post(self, request: HttpRequest) -> HttpResponse:
        if "words" in request.POST:  # a paste may be too long for an address
            return self.take_theme(ThemeForm(request.POST, language=self.language))
        pairs = PairForms(request.POST, form_kwargs=self.pair_form_kwargs())
        place = self.place_form(request.POST)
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
        retitled = {row.pair for row, form in zip(rows, ticked, strict=True) if form.is_retitled}
        curator = curator_id(self.request)
        if slug := to["place"].partition(":")[2]:
            placed = into_pack(
                rows, retitled, slug, to["pack_title"] or slug, curator, language=self.language
            )
        else:
            placed = into_calendar(
                rows,
                retitled,
                to["first"],
                curator,
                language=self.language,
                replace=to["replace"],
                repeat=to["repeat"],
            )
        report_change(self.request, placed.summary)
        report_warnings(self.request, placed.warnings)
        return self.reopen(**{name: to[name] for name in ("place", "first") if to[name]})

    def reopen(self, **changes: object) -> HttpResponse:
        return redirect(reverse("admin:puzzle_theme", query=self.request.GET.dict() | changes))

    def place_form(self, data: Any = None) -> PlaceForm:
        may_make_packs = self.request.user.has_perms(["puzzles.add_pack", "puzzles.change_pack"])
        return PlaceForm(
            data, self.request.GET.dict(), language=self.language, may_make_packs=may_make_packs
        )

    def pair_form_kwargs(self) -> dict[str, Any]:
        return {"language": self.language, "uses": pair_uses(self.language)}

    def workbench(self, place: PlaceForm, sent: Any = None) -> HttpResponse:
        asked = self.request.GET if "words" in self.request.GET else None
        theme = ThemeForm(asked, language=self.language)
        if not theme.is_valid():
            return self.show(theme=theme)
        words, notes = theme.cleaned_data["words"], theme.cleaned_data["notes"]
        try:
            search = workers.for_pages.ask(best_pairs, words, MOST_PAIRS, language=self.language)
            best = wait_for(search)
        except Refusal as refusal:
            if sent is None:
                return try_again_page(self.request, refusal)
            best = BestPairs({}, len(sent))  # reloading would lose what was ticked and typed
        if not best.total:
            notes.append(NO_PAIRS)
            if len(words) == 2:
                notes.append(pairs_to_try(words[0], words[1], self.language))
        forms = sent or PairForms(
            initial=[{"start": pair.start, "target": pair.target} for pair in best.ladders],
            form_kwargs=self.pair_form_kwargs(),
        )
        found = {pair[:2]: (pair, ladder) for pair, ladder in best.ladders.items()}
        rows = [
            (form, *found.get((form["start"].value(), form["target"].value()), (None, [])))
            for form in forms
        ]
        shown = {"theme": theme, "notes": notes, "place": place, "forms": forms, "rows": rows}
        return self.show(**shown, total=best.total)
