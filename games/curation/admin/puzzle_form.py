import datetime as dt
from typing import Any

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db.models import F
from django.urls import reverse
from django.utils.html import format_html

from games.curation.advice import already_a_daily, pairs_to_try
from games.curation.changes import Change
from games.curation.schedule import is_settled
from games.curation.sheets.dates import spelled
from games.curation.titles import check_title
from games.engine.refusals import Reason
from games.puzzles.models import Puzzle
from games.words.wordlist import fold

_STORED = ("start", "target", "date", "title")
WORD_BOX = forms.TextInput({"class": "word", "autocapitalize": "none", "spellcheck": "false"})


class PuzzleForm(forms.ModelForm[Puzzle]):
    date = forms.DateField(
        required=False,
        input_formats=["%Y-%m-%d", "%d %b %Y", "%d %B %Y"],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        error_messages={"invalid": "Write the date like 2027-03-14."},
        help_text="The day on which it is the daily puzzle. Without one, it waits in reserve.",
    )
    replace = forms.BooleanField(
        label="Replace that day's puzzle",
        required=False,
        help_text="It moves to the reserve. One that the site picked makes way without this.",
    )
    repeat = forms.BooleanField(
        label="Repeat a pair that already has a day",
        required=False,
        help_text="Without this, a pair is stored only once.",
    )
    language: str
    may_change_others = True
    displaced: Puzzle | None = None
    reused: Change | None = None
    """The stored puzzle that an added pair turned out to be, which is saved in its place."""

    class Meta:
        model = Puzzle
        fields = _STORED
        widgets = {"start": WORD_BOX, "target": WORD_BOX}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.instance.language = self.language
        self.change = Change(self.instance)
        self._clashes: dict[str, str] = {}
        if self.instance.pk:
            for name in self.fields.keys() & _STORED:
                self.fields[name].show_hidden_initial = True
            self._catch_up()

    def clean_title(self) -> str:
        """A stored title stands, though it may be older than the rule against rude words."""
        title = str(self.cleaned_data["title"])
        if title != self.instance.title:
            check_title(title, self.language)
        return title

    def clean(self) -> dict[str, Any]:
        if self.instance.pk and is_settled(self.instance):
            self._refuse_late_change()
        elif not (self.errors or self._clashes):
            self._find_same_pair()
            if day := self.cleaned_data.get("date"):
                self._claim(day)
        for name, now in self._clashes.items():
            what = f"changed this to “{now}”" if now else "cleared this"
            self.add_error(name, f"Someone {what} while the page was open. Save again to overrule.")
        return self.cleaned_data

    @property
    def advice(self) -> str:
        """What to try, once the model has refused the two words."""
        if any(self.has_error(NON_FIELD_ERRORS, reason.code) for reason in Reason):
            return pairs_to_try(self.instance.start, self.instance.target, self.language)
        return ""

    def validate_unique(self) -> None:
        """Only the date is unique, and `clean` has seen to it."""

    def _get_validation_exclusions(self) -> set[str]:
        """The model would judge the title in the language of the page."""
        return {*super()._get_validation_exclusions(), "title"}  # type: ignore[misc]  # not in the stubs

    def _fold(self, typed: str) -> str:
        return fold(typed, self.language)

    def _catch_up(self) -> None:
        """Keep what others have changed since the page was opened, and note where both have."""
        self.data = data = dict(self.data.items())
        for name in _STORED:
            stored = str(getattr(self.instance, name) or "")
            shown_as = self.add_initial_prefix(name)
            shown, typed = data.get(shown_as, stored), data.get(name)
            as_saved = str.strip if name == "title" else self._fold
            if typed == shown:
                data[name] = stored
            elif stored not in (shown, as_saved(typed or "")) and name in self.fields:
                self._clashes[name] = stored
            data[shown_as] = stored

    def _refuse_late_change(self) -> None:
        """The first player may have arrived while the form was open."""
        stored = {name: str(getattr(self.instance, name)) for name in ("start", "target", "date")}
        if any(self._fold(self.data.get(name, value)) != value for name, value in stored.items()):
            raise ValidationError("This day is past or has been played: only its title can change.")

    def _find_same_pair(self) -> None:
        fields = self.cleaned_data
        pair = self._fold(fields["start"]), self._fold(fields["target"])
        if pair == self.instance.pair:
            return
        alike = Puzzle.objects.in_language(self.language).of_pair(pair)
        others = list(alike.order_by(F("date").desc(nulls_first=True), "pk"))
        if not others:
            return
        same = next((each for each in others if each.date == fields["date"]), others[0])
        if same.date not in (None, fields["date"]):
            if not fields["repeat"]:
                self._point_to(same, already_a_daily(same), ", or tick the box to repeat it")
        elif self.instance.pk or not self.may_change_others or self._only_retitles(same):
            self._point_to(same, f"{same} is stored already.")
        else:
            self.instance, self.reused = same, Change(same)
            fields["title"] = fields["title"] or same.title

    def _only_retitles(self, same: Puzzle) -> bool:
        day, title = self.cleaned_data["date"], self.cleaned_data["title"]
        return day == same.date and bool(title and same.title) and title != same.title

    def _point_to(self, other: Puzzle, why: str, way_out: str = "") -> None:
        link = reverse("admin:puzzles_puzzle_change", args=[other.pk])
        self.add_error(None, format_html('{} <a href="{}">Open it</a>{}.', why, link, way_out))

    def _claim(self, day: dt.date) -> None:
        coming = Puzzle.objects.in_language(self.language).not_past()
        holder = coming.filter(date=day).exclude(pk=self.instance.pk).first()
        if holder is None:
            return
        taken = f"{spelled(day)} is already taken by {holder}"
        if is_settled(holder):
            self.add_error("date", f"{taken}, which has been played.")
        elif holder.picked or (self.cleaned_data["replace"] and self.may_change_others):
            self.displaced = holder
        else:
            self.add_error("date", f"{taken}. Choose another day, or tick the box to replace it.")
