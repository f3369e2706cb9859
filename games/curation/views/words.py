import re
from collections.abc import Iterable
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.curation.suggestions import listable
from games.curation.views.base import AdminPage, report_change, reporting_refusal
from games.curation.word_edits import apply_edit, plan_edit
from games.engine.refusals import Refusal
from games.words.wordlist import Edits, base_words, site_words, tier_in, tier_name
from solver.words import Tier, capitals

MOST_WORDS = 200

_TIERS: dict[str, Tier | None] = {tier_name(tier): tier for tier in Tier} | {"remove": None}


def words_url(words: Iterable[str], change: str = "") -> str:
    return f"{reverse('admin:words')}?{urlencode({'words': ' '.join(words), 'change': change})}"


class WordsForm(forms.Form):
    words = forms.CharField(
        widget=forms.Textarea({"rows": 2, "autocapitalize": "none", "spellcheck": "false"}),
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

    def clean_words(self) -> list[str]:
        typed = re.findall(r"[^\s,;]+", self.cleaned_data["words"])
        if not 1 <= len(typed) <= MOST_WORDS:
            raise forms.ValidationError(f"Give from 1 to {MOST_WORDS} words at a time.")
        try:
            return list(dict.fromkeys(map(listable, typed)))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal

    def wanted(self) -> Edits:
        words, change = self.cleaned_data["words"], self.cleaned_data["change"]
        if change == "restore":
            return {word: tier_in(base_words(), word) for word in words}
        return dict.fromkeys(words, _TIERS[change]) if change else {}


class WordsPage(AdminPage):
    """A GET looks words up and previews a change. A POST makes it."""

    permission_required = "puzzles.add_wordedit"
    title = "Word list"
    template_name = "curation/words.html"

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.preview(WordsForm(request.GET or None))

    def post(self, request: HttpRequest) -> HttpResponse:
        form = WordsForm(request.POST)
        if form.is_valid() and form.wanted() and not (plan := plan_edit(form.wanted())).refusal:
            with reporting_refusal(request):
                apply_edit(plan)
                report_change(request, plan.summary)
                for each in plan.broken:
                    messages.warning(request, f"{each.after} is broken. {each.after.fault}")
                queue = "admin:curation_suggestion_changelist"
                return redirect(queue if plan.answers_suggestions else "admin:words")
        return self.preview(form)

    def preview(self, form: WordsForm) -> HttpResponse:
        if not form.is_valid():
            return self.show(form=form)
        words, wanted = site_words(), form.wanted()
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
        return self.show(form=form, entries=entries, plan=plan_edit(wanted) if wanted else None)
