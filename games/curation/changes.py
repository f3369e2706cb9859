"""What becomes of one puzzle, said the same way in a preview and in the history."""

import datetime as dt
from enum import StrEnum

from games.curation.sheets.dates import spelled
from games.puzzles.models import Puzzle


class Effect(StrEnum):
    ADD = "new"
    SCHEDULE = "given a day"
    RETITLE = "retitled"
    NONE = "already there"
    RESERVE = "moved to the reserve"


class Change:
    """A puzzle, which is then altered in place, and its day and title beforehand."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.is_new = puzzle, puzzle.pk is None
        self.old_date, self.old_title = puzzle.date, puzzle.title

    @property
    def effect(self) -> Effect:
        if self.is_new:
            return Effect.ADD
        if self.puzzle.date != self.old_date:
            return Effect.SCHEDULE if self.puzzle.date else Effect.RESERVE
        return Effect.NONE if self.puzzle.title == self.old_title else Effect.RETITLE

    @property
    def gives_up_day(self) -> bool:
        return self.old_date not in (None, self.puzzle.date)

    @property
    def description(self) -> str:
        date, title = self.puzzle.date, self.puzzle.title
        if self.is_new:
            return f"Added for {_place(date)}."
        sentences = []
        if date != self.old_date:
            sentences.append(f"Moved from {_place(self.old_date)} to {_place(date)}.")
        if title != self.old_title:
            sentences.append(f"Its title was “{self.old_title}”." if self.old_title else "Titled.")
        return " ".join(sentences)


def _place(day: dt.date | None) -> str:
    return spelled(day) if day else "the reserve"
