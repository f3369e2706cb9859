from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse

from games.curation.edit_effects import PuzzleUpdate
from games.curation.languages import url_in
from games.curation.suggestions import cannot_be_listed, is_listable
from games.curation.views.base import (
    AdminPage,
    curator_id,
    report_change,
    report_warnings,
    reporting_refusal,
)
from games.curation.word_edits import EditPlan, apply_edit, plan_edit, record_edit
from games.wording.text import capitals
from games.words.wordlist import Edits, base_words, fold, listed_words, tier_in, tier_name
from solver.readers.lines import split_line, uncommented
from solver.words import Tier

MOST_WORDS = 200

_TIERS: dict[str, Tier | None] = {tier_name(tier): tier for tier in Tier} | {"remove": None}


def words_url(language: str, words: Iterable[str], change: str = "") -> str:
    return url_in(language, "admin:words", words=" ".join(words), change=change)


def _breakage(update: PuzzleUpdate) -> str:
    puzzle, why = update.after, update.after.fault_message
    if update.pack:
        return f"{puzzle} is broken, and is left out of “{update.pack}”. {why}"
    return f"{puzzle} is broken. {why}"


class WordsForm(forms.Form):
    words = forms.CharField(
        widget=forms.Textarea({"rows": 4, "autocapitalize": "none", "spellcheck": "false"}),
        help_text="One or many. An edit touches only the words named, so add their plurals too.",
    )
    change = forms.ChoiceField(
        required=False,
        choices={
            "": "None: only look them up",
            "everyday": "Everyday: offered first",
            "rare": "Rare: playable, seldom offered",
            "rude": "Rude: playable, offered last",
            "remove": "Remove from the list",
            "restore": "Restore the original",
        },
    )

    skipped = ""
    """A note on the entries that the list cannot hold."""

    def __init__(self, data: Any, *, language: str) -> None:
        super().__init__(data)
        self.language = language

    def clean_words(self) -> list[str]:
        entries = split_line(uncommented(self.cleaned_data["words"]).strip().strip("[]"))
        typed = dict.fromkeys(fold(entry, self.language) for entry in entries)
        words = [word for word in typed if is_listable(word, self.language)]
        if others := [word for word in typed if not is_listable(word, self.language)]:
            why = cannot_be_listed(others, self.language)
            if not words:
                raise forms.ValidationError(why)
            self.skipped = f"Skipped {len(others):,}. {why}"
        if not 1 <= len(words) <= MOST_WORDS:
            raise forms.ValidationError(f"Give from 1 to {MOST_WORDS} words at a time.")
        return words

    @property
    def asked(self) -> str:
        """The whole request, to tell whether it is still the one that was previewed."""
        return " ".join([self.cleaned_data["change"], *self.cleaned_data["words"]])

    def wanted(self) -> Edits:
        words, change = self.cleaned_data["words"], self.cleaned_data["change"]
        if change == "restore":
            return {word: tier_in(base_words(self.language), word) for word in words}
        return dict.fromkeys(words, _TIERS[change]) if change else {}


class WordsPage(AdminPage):
    """Looks words up, previews a change and makes it. Links from other pages ask by GET."""

    permission_required = "puzzles.add_wordedit"
    title = "Word list"
    template_name = "curation/words.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        asked = request.GET if "words" in request.GET else None
        return self.preview(WordsForm(asked, language=self.language))

    def post(self, request: HttpRequest) -> HttpResponse:
        form = WordsForm(request.POST, language=self.language)
        if "preview" in request.POST or not form.is_valid():
            return self.preview(form)
        if request.POST.get("previewed", form.asked) != form.asked:
            note = "Nothing is saved yet: the form changed after its preview. Here is the new one."
            messages.warning(request, note)
        elif form.wanted() and not (plan := plan_edit(form.wanted(), self.language)).refusal:
            with reporting_refusal(request):
                self.save(plan)
                if form.skipped:
                    messages.warning(request, form.skipped)
                queue = "admin:curation_suggestion_changelist"
                return self.go_to(queue if plan.answers_suggestions else "admin:words")
        return self.preview(form)

    def save(self, plan: EditPlan) -> None:
        if not apply_edit(plan):
            messages.success(self.request, "That change has been made already.")
            return
        record_edit(curator_id(self.request), plan)
        report_change(self.request, plan.summary)
        report_warnings(self.request, [*map(_breakage, plan.broken), *plan.warnings])

    def preview(self, form: WordsForm) -> HttpResponse:
        if not form.is_valid():
            return self.show(form=form)
        words, wanted = listed_words(self.language), form.wanted()
        typed = form.cleaned_data["words"]
        playable = words.edited(dict.fromkeys((w for w in typed if w not in words), Tier.RARE))
        entries = [
            {
                "word": capitals(word),
                "now": tier_name(tier_in(words, word)),
                "after": tier_name(wanted.get(word)),
                "neighbours": [(w, tier_name(playable.tier(w))) for w in playable.neighbours(word)],
            }
            for word in typed
        ]
        plan = plan_edit(wanted, self.language) if wanted else None
        return self.show(form=form, entries=entries, plan=plan)
