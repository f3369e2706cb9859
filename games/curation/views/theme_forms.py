import datetime as dt
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import slugify

from games.curation.pasted import pasted_words
from games.curation.sheets.rows import Row
from games.curation.themes import sift_theme
from games.engine.refusals import Refusal
from games.puzzles.models import Pack, Puzzle
from games.puzzles.packs import shipped_packs

MOST_PAIRS = 300
_FURTHEST = dt.timedelta(days=3660)


class ThemeForm(forms.Form):
    words = forms.CharField(
        label="The theme's words",
        widget=forms.Textarea({"rows": 4, "autocapitalize": "none", "spellcheck": "false"}),
        help_text="Paste all that you can think of. Only words of one length can be paired.",
        error_messages={"required": "Give the theme's words, such as: love rose kiss date."},
    )

    notes: list[str] = []
    """On the words that were left out."""

    def clean_words(self) -> tuple[str, ...]:
        try:
            theme, self.notes = sift_theme(pasted_words(self.cleaned_data["words"]))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from refusal
        return theme


class PairForm(forms.Form):
    start = forms.CharField(widget=forms.HiddenInput)
    target = forms.CharField(widget=forms.HiddenInput)
    ticked = forms.BooleanField(required=False)
    reversed = forms.BooleanField(required=False)
    title = Puzzle._meta.get_field("title").formfield(
        validators=Puzzle._meta.get_field("title").validators
    )

    def row(self, number: int) -> Row:
        fields = self.cleaned_data
        ends = ("target", "start") if fields["reversed"] else ("start", "target")
        return Row(number, fields[ends[0]], fields[ends[1]], fields["title"])


PairForms = forms.formset_factory(PairForm, extra=0, max_num=MOST_PAIRS, validate_max=True)


class PlaceForm(forms.Form):
    place = forms.ChoiceField()
    first = forms.DateField(
        label="From",
        required=False,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        error_messages={"invalid": "Write the date like 2027-02-14."},
    )
    pack_title = Pack._meta.get_field("title").formfield(
        label="The new pack's title",
        required=False,
        validators=Pack._meta.get_field("title").validators,
    )

    def __init__(self, data: Any, *, may_make_packs: bool) -> None:
        tomorrow = timezone.localdate() + dt.timedelta(days=1)
        super().__init__(data, initial={"first": tomorrow})
        choices = {"calendar": "On the calendar's empty days", "reserve": "In the reserve"}
        if may_make_packs:
            choices["new"] = "In a new pack"
            choices |= {f"pack:{pack.slug}": f"In the pack {pack}" for pack in Pack.objects.all()}
        self.fields["place"] = forms.ChoiceField(label="Put the ticked pairs", choices=choices)

    def clean(self) -> dict[str, Any]:
        fields, today = self.cleaned_data, timezone.localdate()
        if self.errors:
            return fields
        place, _, slug = fields["place"].partition(":")
        if place != "calendar":
            fields["first"] = None
        elif not (fields["first"] and today <= fields["first"] <= today + _FURTHEST):
            self.add_error("first", "Choose today, or a day in the next ten years.")
        if place == "pack":
            fields["pack"] = Pack(slug=slug, title=slug)
        elif place == "new" and fields["pack_title"]:
            fields["pack"] = _pack_titled(fields["pack_title"])
        elif place == "new":
            self.add_error("pack_title", "Give the new pack a title.")
        return fields


def _pack_titled(title: str) -> Pack:
    """The stored one, or a new one with an address that no other pack has."""
    if same := Pack.objects.filter(title=title).first():
        return same
    taken = {*Pack.objects.values_list("slug", flat=True), *(p.slug for p in shipped_packs())}
    stem = slugify(title)[:40].strip("-") or "pack"
    slugs = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return Pack(slug=next(slug for slug in slugs if slug not in taken), title=title)
