"""The page that prints worksheets."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.modes.clued import MOST_SET_WORDS
from games.engine.puzzles.difficulty import Difficulty
from games.engine.refusals import AgainstRules, Refusal
from games.pages import worksheets
from games.pages.api import SOLVES
from games.play.own_language import own_language
from games.play.refusals import Spoiler
from games.play.secrets import Secret, given_away
from games.play.spoilers import check_may_solve, secrets_of
from games.players.identity import current_player
from games.puzzles import pack_rules
from games.puzzles.own_packs import may_edit, pack_for
from games.puzzles.starters import Pair
from games.web.errors import status_of
from games.web.refusals import BadRequest
from games.wording.refusals import message_of
from games.words.description import WordList
from games.words.languages import language_of_link, language_query
from games.words.wordlist import fold

MOST_PUZZLES = 10
_LAYOUT = ("two", "bank", "no_key")


class PickForm(forms.Form):
    length = forms.TypedChoiceField(
        label=gettext_lazy("Letters"),
        required=False,
        coerce=int,
        empty_value=None,
        choices={digit: digit for digit in "345"},
        error_messages={
            "invalid_choice": gettext_lazy("Words have clues up to five letters: choose 3, 4 or 5.")
        },
    )
    difficulty = forms.TypedChoiceField(
        label=gettext_lazy("Difficulty"),
        required=False,
        coerce=Difficulty,
        empty_value=None,
        choices={
            "": pgettext_lazy("difficulty", "Any"),
            Difficulty.EASY.value: gettext_lazy("Easy"),
            Difficulty.MEDIUM.value: gettext_lazy("Medium"),
            Difficulty.HARD.value: gettext_lazy("Hard"),
        },
        error_messages={
            "invalid_choice": gettext_lazy("Choose easy, medium or hard as the difficulty.")
        },
    )
    count = forms.IntegerField(
        label=gettext_lazy("Puzzles"),
        required=False,
        min_value=1,
        max_value=MOST_PUZZLES,
    )

    def sheets(self, secrets: list[Secret], language: str) -> list[worksheets.Worksheet]:
        if self.has_error("count"):
            raise BadRequest(_("Choose a count from 1 to %(most)s.") % {"most": MOST_PUZZLES})
        if not self.is_valid():
            raise BadRequest(str(next(iter(self.errors.values()))[0]))
        fields = self.cleaned_data
        return worksheets.picked(
            fields["length"], fields["difficulty"], fields["count"] or 1, secrets, language
        )


@require_safe
@never_cache
def worksheet_page(request: HttpRequest) -> HttpResponse:
    query: QueryDict = request.GET
    pairs = list[Pair]()
    language = language_of_link(request) if "start" in query else own_language(request)
    asked = {name: query[name] for name in PickForm.base_fields if name in query}
    shown = {"length": "4", "count": "1"} | asked
    context: dict[str, Any] = {"form": PickForm(initial=shown, label_suffix="")}
    if len(query.getlist("start")) < 2:
        context |= {"start": query.get("start", ""), "target": query.get("target", "")}
    try:
        SOLVES.spend(request)
        check_may_solve(player := current_player(request))
        pack = pack_for(player, request.GET["pack"]) if "pack" in query else None
        language = pack.language if pack else language
        secrets, context["word_list"] = secrets_of(player, language), WordList(language)
        if pack:
            context["pack"] = pack
            context["may_edit"] = may_edit(player, pack)
            # A pupil who follows the class's link should not come upon the answers.
            context["keeps_key_back"] = not (pack.is_listed or context["may_edit"])
            sheets = worksheets.of_pack(pack)
            context["without_clues"] = min(len(pack.entries), pack_rules.MOST_PUZZLES) - len(sheets)
        elif pairs := _pairs_in(query, language):
            sheets = [
                worksheets.of_pair(pair, language, stretch="stretch" in query) for pair in pairs
            ]
        else:
            sheets = PickForm(query).sheets(secrets, language)
            starts, targets = zip(*(sheet.pair for sheet in sheets), strict=True)
            query = query.copy()
            query.pop("language", None)
            query.update(language_query(language))
            query.setlist("start", list(starts))
            query.setlist("target", list(targets))
            context["address"] = reverse("worksheet", query=query)
        kept_back = {s.pair: secret for s in sheets if (secret := given_away(s.ladder, secrets))}
        if all(sheet.pair in kept_back for sheet in sheets):
            raise Spoiler(kept_back[sheets[0].pair].why)
    except Refusal as refusal:
        context["error"] = message_of(refusal)
        if len(pairs) == 1 and isinstance(refusal, AgainstRules):
            context["near"] = worksheets.printable_near(pairs[0], language)
        return render(request, "pages/worksheet.html", context, status=status_of(refusal))
    sheets = [sheet for sheet in sheets if sheet.pair not in kept_back]
    context |= {
        "kept_back": kept_back,
        "sheets": worksheets.on_sheets(sheets, two_to_a_sheet="two" in query),
        "as_pack": [_as_puzzle(sheet) for sheet in sheets],
        "chosen": [(k, v) for k, values in query.lists() for v in values if k not in _LAYOUT],
    }
    return render(request, "pages/worksheet.html", context)


def _as_puzzle(sheet: worksheets.Worksheet) -> dict[str, object]:
    """As the API takes it. One that is too short or too long to be a set ladder stays a pair."""
    if pack_rules.FEWEST_SET_WORDS <= len(sheet.ladder) <= MOST_SET_WORDS:
        return {"title": sheet.title, "words": sheet.ladder}
    return {"title": sheet.title, "start": sheet.pair[0], "target": sheet.pair[1]}


def _pairs_in(query: QueryDict, language: str) -> list[Pair]:
    starts, targets = (query.getlist(name) or [""] for name in ("start", "target"))
    if not "".join(starts + targets).strip():
        return []
    if len(starts) != len(targets) or len(starts) > MOST_PUZZLES:
        message = _("Give a target for each start, and at most %(most)s pairs.")
        raise BadRequest(message % {"most": MOST_PUZZLES})
    pairs = zip(starts, targets, strict=True)
    return [(fold(start, language), fold(target, language)) for start, target in pairs]
