"""Who changed which puzzles, kept in the admin's own log."""

from collections.abc import Iterable

from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import QuerySet

from games.curation.changes import Change, Effect
from games.puzzles.models import Puzzle

_ENTRIES_A_COMMIT = 250  # games wait while SQLite is written to


def record(curator_id: int, how: str, changes: Iterable[Change], summary: str = "") -> None:
    """An entry for each stored puzzle that changed, and one for the `summary` of them all."""
    shared = {"user_id": curator_id, "content_type": ContentType.objects.get_for_model(Puzzle)}
    entries = [
        LogEntry(
            object_id=str(change.puzzle.pk),
            object_repr=str(change.puzzle),
            action_flag=ADDITION if change.is_new else CHANGE,
            change_message=f"{how}: {change.description}",
            **shared,
        )
        for change in changes
        if change.effect is not Effect.NONE
    ]
    if summary:
        name = f"{how}: {summary}"
        entries.append(LogEntry(object_repr=name, action_flag=CHANGE, **shared))
    for first in range(0, len(entries), _ENTRIES_A_COMMIT):
        LogEntry.objects.bulk_create(entries[first : first + _ENTRIES_A_COMMIT])


def curators_entries() -> QuerySet[LogEntry]:
    """Those about puzzles, words and suggestions, newest first. Those about players are private."""
    entries = LogEntry.objects.filter(content_type__app_label__in=("puzzles", "curation"))
    return entries.select_related("user", "content_type").order_by("-pk")
