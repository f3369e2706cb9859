"""Clued ladders as pages to print."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes import MODES
from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import Code, Refusal
from games.pages.api import SOLVES
from games.play.set_up import chosen_for, picked_for
from games.play.spoilers import check_may_solve
from games.players.identity import current_player
from games.puzzles.models import Puzzle
from games.puzzles.packs import pack_called, place_of
from games.puzzles.starters import Pair, starter_titles
from games.web.errors import status_of
from games.words.wordlist import site_words
from solver.meanings import clue_for
from solver.words import normalize

MOST_PUZZLES = 10
_MOST_OF_A_PACK = 50
_CLUED = MODES["clued"]


@dataclass(frozen=True)
class Worksheet:
    title: str
    ladder: list[str]

    @property
    def rungs(self) -> list[tuple[str, str | None]]:
        """The words to find, with their clues."""
        return [(word, clue_for(word, site_words())) for word in self.ladder[1:]]


class PickForm(forms.Form):
    length = forms.TypedChoiceField(
        label="Letters",
        required=False,
        coerce=int,
        empty_value=None,
        choices={digit: digit for digit in "345"},
        error_messages={"invalid_choice": "Words have clues up to five letters: choose 3, 4 or 5."},
    )
    difficulty = forms.TypedChoiceField(
        required=False,
        coerce=Difficulty,
        empty_value=None,
        choices={"": "Any"} | {level.value: level.capitalize() for level in Difficulty},
        error_messages={"invalid_choice": "Choose easy, medium or hard as the difficulty."},
    )
    count = forms.IntegerField(
        label="Puzzles",
        required=False,
        min_value=1,
        max_value=MOST_PUZZLES,
        error_messages=dict.fromkeys(
            ["invalid", "min_value", "max_value"], f"Choose a count from 1 to {MOST_PUZZLES}."
        ),
    )


@require_safe
@never_cache
def worksheet(request: HttpRequest) -> HttpResponse:
    form = PickForm(request.GET)
    asked = {name: request.GET[name] for name in form.fields if name in request.GET}
    shown = {"length": "4", "count": "1"} | asked
    context: dict[str, Any] = {
        "form": PickForm(initial=shown, label_suffix=""),
        "start": request.GET.get("start", ""),
        "target": request.GET.get("target", ""),
    }
    try:
        SOLVES.spend(request)
        sheets = _of_pack(request.GET["pack"]) if "pack" in request.GET else _named(request)
        if not sheets:
            sheets = _picked(form)
            ends = [("start", s.ladder[0], "target", s.ladder[-1]) for s in sheets]
            query = [field for each in ends for field in (each[:2], each[2:])]
            context["address"] = reverse("worksheet", query=[*shown.items(), *query])
        for sheet in sheets:
            check_may_solve(current_player(request), sheet.ladder[0], sheet.ladder[-1])
    except Refusal as refusal:
        context["error"] = refusal.message
        return render(request, "pages/worksheet.html", context, status=status_of(refusal))
    if len(sheets) > 1:
        context |= {"start": "", "target": ""}
    return render(request, "pages/worksheet.html", context | {"sheets": sheets})


def _named(request: HttpRequest) -> list[Worksheet]:
    starts, targets = (request.GET.getlist(name) or [""] for name in ("start", "target"))
    if not "".join(starts + targets).strip():
        return []
    if len(starts) != len(targets) or len(starts) > MOST_PUZZLES:
        message = f"Give a target for each start, and at most {MOST_PUZZLES} pairs."
        raise Refusal(Code.BAD_REQUEST, message)
    pairs = zip(map(normalize, starts), map(normalize, targets), strict=True)
    return [_sheet(pair, _known_title(pair)) for pair in pairs]


def _of_pack(slug: str) -> list[Worksheet]:
    if not (pack := pack_called(slug)):
        raise Refusal(Code.NOT_FOUND, "There is no such pack. Choose one from the packs page.")
    sheets, why = [], "Its puzzles are broken."
    for entry in pack.playable()[:_MOST_OF_A_PACK]:
        try:
            sheets.append(_sheet(entry.pair, entry.title))
        except Refusal as refusal:
            why = refusal.message
    if not sheets:
        raise Refusal(Code.NO_CLUES, f"No puzzle of this pack can be printed. {why}")
    return sheets


def _picked(form: PickForm) -> list[Worksheet]:
    if not form.is_valid():
        raise Refusal(Code.BAD_REQUEST, str(next(iter(form.errors.values()))[0]))
    length, difficulty = form.cleaned_data["length"], form.cleaned_data["difficulty"]
    count = form.cleaned_data["count"] or 1
    sheets, ends = [], set[str]()
    for _ in range(5 * count):  # a small word list may have fewer
        puzzle = picked_for(_CLUED, site_words(), length, difficulty)
        if ends.isdisjoint(pair := (puzzle.start, puzzle.target)):
            ends.update(pair)
            sheets.append(Worksheet(_known_title(pair), puzzle.solution))
        if len(sheets) == count:
            break
    return sheets


def _sheet(pair: Pair, title: str) -> Worksheet:
    return Worksheet(title, chosen_for(_CLUED, site_words(), *pair).solution)


def _known_title(pair: Pair) -> str:
    dailies = Puzzle.objects.of_pair(pair).filter(date__lte=timezone.localdate())
    if daily := dailies.exclude(title="").order_by("date").last():
        return daily.title
    place = place_of(pair)
    return place.entry.title if place else starter_titles().get(pair, "")
