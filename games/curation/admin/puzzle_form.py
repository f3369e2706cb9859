import datetime as dt
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games.curation.schedule import is_settled
from games.curation.sheets.dates import spelled
from games.puzzles.models import Puzzle
from solver.words import normalize

_WORD_BOX = forms.TextInput({"class": "word", "autocapitalize": "none", "spellcheck": "false"})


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
    displaced: Puzzle | None = None

    class Meta:
        model = Puzzle
        fields = ("start", "target", "date", "title")
        widgets = {"start": _WORD_BOX, "target": _WORD_BOX}

    def clean(self) -> dict[str, Any]:
        if self.instance.pk and is_settled(self.instance):
            self._refuse_late_change()
        elif day := self.cleaned_data.get("date"):
            self._claim(day)
        return self.cleaned_data

    def validate_unique(self) -> None:
        """Only the date is unique, and `clean` has seen to it."""

    def _refuse_late_change(self) -> None:
        """The first player may have arrived while the form was open."""
        stored = {name: str(getattr(self.instance, name)) for name in ("start", "target", "date")}
        if any(normalize(self.data.get(name, value)) != value for name, value in stored.items()):
            raise ValidationError("This day is past or has been played: only its title can change.")

    def _claim(self, day: dt.date) -> None:
        holder = Puzzle.objects.not_past().filter(date=day).exclude(pk=self.instance.pk).first()
        if holder is None:
            return
        taken = f"{spelled(day)} is already taken by {holder}"
        if is_settled(holder):
            self.add_error("date", f"{taken}, which has been played.")
        elif holder.picked or self.cleaned_data.get("replace"):
            self.displaced = holder
        else:
            self.add_error("date", f"{taken}. Choose another day, or tick the box to replace it.")
