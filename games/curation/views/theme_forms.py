import datetime as dt
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import slugify

from games.curation.pair_uses import PairUses
from games.curation.sheets.rows import PuzzleRow
from games.curation.themes import NO_WORDS, sift_theme
from games.curation.titles import check_title
from games.engine.refusals import Refusal
from games.players.offence import obscenity_in
from games.puzzles.models import MAX_TITLE_LENGTH, Pack
from games.puzzles.packs import shipped_packs
from games.wording.refusals import message_of
from solver.languages import language_called, shipped_languages

MOST_PAIRS = 300
_FURTHEST = dt.timedelta(days=3660)


class TitleField(forms.CharField):
    def __init__(self, label: str | None = None) -> None:
        super().__init__(label=label, required=False, max_length=MAX_TITLE_LENGTH)


class ComingDayField(forms.DateField):
    def __init__(self, label: str | None = None) -> None:
        super().__init__(
            label=label,
            required=False,
            input_formats=["%Y-%m-%d"],
            widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
            error_messages={"invalid": "Write the date like 2027-02-14."},
        )

    def validate(self, value: dt.date | None) -> None:
        if value and not timezone.localdate() <= value <= timezone.localdate() + _FURTHEST:
            raise forms.ValidationError("Choose today, or a day in the next ten years.")


class ThemeForm(forms.Form):
    words = forms.CharField(
        label="The theme's words",
        widget=forms.Textarea({"rows": 4, "autocapitalize": "none", "spellcheck": "false"}),
        help_text="Paste all that you can think of. Only words of one length can be paired.",
        error_messages={"required": NO_WORDS},
    )

    def __init__(self, data: Any, *, language: str) -> None:
        super().__init__(data)
        self.language = language

    def clean_words(self) -> tuple[str, ...]:
        try:
            theme, self.cleaned_data["notes"] = sift_theme(
                self.cleaned_data["words"], self.language
            )
        except Refusal as refusal:
            raise forms.ValidationError(message_of(refusal)) from refusal
        return theme


class PairForm(forms.Form):
    start = forms.CharField(widget=forms.HiddenInput)
    target = forms.CharField(widget=forms.HiddenInput)
    ticked = forms.BooleanField(required=False)
    reversed = forms.BooleanField(required=False)
    title = TitleField()
    offered = forms.CharField(required=False, widget=forms.HiddenInput)
    """The title that the page came with. While the box has it, the curator has chosen none."""
    day = ComingDayField()

    def __init__(self, *args: Any, language: str, uses: PairUses, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.language = language
        self.uses = uses.get(frozenset((self["start"].value(), self["target"].value())), [])
        self._stored_title, self._is_overtaken = self.uses[0].title if self.uses else "", False
        if self.is_bound:
            self._catch_up()
        elif self.uses:
            self.initial["title"] = self.initial["offered"] = self._stored_title
            self.initial["reversed"] = self.uses[0].pair[0] != self.initial["start"]

    def _catch_up(self) -> None:
        """Take a title that another curator has given since, unless this one has typed over it."""
        title, offered = self.add_prefix("title"), self.add_prefix("offered")
        data = {each.html_name: self.data.get(each.html_name) for each in self}
        typed, shown = (data[title] or "").strip(), data[offered] or ""
        if typed == shown:
            data[title] = data[offered] = self._stored_title
        elif self["ticked"].data and self._stored_title not in (shown, typed):
            data[offered], self._is_overtaken = self._stored_title, True
        self.data = data

    def clean_title(self) -> str:
        check_title(self.cleaned_data["title"], self.language)
        if not self._is_overtaken:
            return str(self.cleaned_data["title"])
        if self._stored_title:
            what = f"Someone titled this “{self._stored_title}” while the page was open."
        else:
            what = "Someone cleared this title while the page was open."
        raise forms.ValidationError(f"{what} Add it again to overrule.")

    @property
    def is_retitled(self) -> bool:
        return bool(self.cleaned_data["title"] != self.cleaned_data["offered"])

    def row(self, number: int, *, dated: bool) -> PuzzleRow:
        fields = self.cleaned_data
        ends = ("target", "start") if fields["reversed"] else ("start", "target")
        day = fields["day"] if dated else None
        return PuzzleRow(number, fields[ends[0]], fields[ends[1]], fields["title"], day)


PairForms = forms.formset_factory(PairForm, extra=0, max_num=MOST_PAIRS, validate_max=True)


class PlaceForm(forms.Form):
    place = forms.ChoiceField(
        label="Put the ticked pairs", error_messages={"invalid_choice": "That pack has gone."}
    )
    first = ComingDayField("From")
    replace = forms.BooleanField(label="Replace those days' puzzles", required=False)
    repeat = forms.BooleanField(label="Repeat past dailies", required=False)
    pack_title = TitleField("The new pack's title")

    def __init__(
        self, data: Any, initial: dict[str, Any], *, language: str, may_make_packs: bool
    ) -> None:
        tomorrow = timezone.localdate() + dt.timedelta(days=1)
        super().__init__(data, initial={"first": tomorrow} | initial)
        self.language = language
        choices = {"calendar": "On the calendar", "reserve": "In the reserve"}
        if may_make_packs:
            choices["new"] = "In a new pack"
            packs = Pack.objects.curated().filter(language=language)
            choices |= {f"pack:{pack.slug}": f"In the pack {pack}" for pack in packs}
        self.fields["place"].choices = choices  # type: ignore[attr-defined]  # a ChoiceField

    def clean_pack_title(self) -> str:
        check_title(self.cleaned_data["pack_title"], self.language)
        return str(self.cleaned_data["pack_title"])

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if self.errors:
            return fields
        if fields["place"] != "calendar":
            fields |= {"first": None, "replace": False}
        elif not fields["first"]:
            self.add_error("first", "Choose the first day.")
        if fields["place"] == "new" and fields["pack_title"]:
            fields["place"] = f"pack:{_slug_for(fields['pack_title'], self.language)}"
        elif fields["place"] == "new":
            self.add_error("pack_title", "Give the new pack a title.")
        return fields


def _slug_for(title: str, language: str) -> str:
    """That of the stored pack with this title, or one that no pack has."""
    if same := Pack.objects.curated().filter(language=language, title__iexact=title).first():
        return same.slug
    taken = {
        "new",
        *Pack.objects.values_list("slug", flat=True),
        *(pack.slug for code in shipped_languages() for pack in shipped_packs(code)),
    }
    stem = slugify(title.casefold())[:40].strip("-")
    if not stem or obscenity_in(stem, language_called(language)):  # it may be, without its accents
        stem = "pack"
    slugs = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(slug for slug in slugs if slug not in taken)
