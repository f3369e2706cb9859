"""A broken puzzle stored a sentence. It now stores a code, its values and the day that it lost."""

import datetime as dt
import re
from typing import Any

from django.db import migrations, models

from solver.words import capitals

LONGEST_QUOTED = 40


def store_codes(apps: Any, schema_editor: Any) -> None:
    puzzles = apps.get_model("puzzles", "Puzzle").objects.using(schema_editor.connection.alias)
    for puzzle in puzzles.exclude(fault=""):
        if day := re.search(r"Day lost: (\d{1,2} \w{3} \d{4})", puzzle.fault):
            puzzle.lost_day = dt.datetime.strptime(day[1], "%d %b %Y").date()  # noqa: DTZ007
        if "is not in the word list" in puzzle.fault:
            start = capitals(puzzle.start[:LONGEST_QUOTED]).replace("ẞ", "ß")  # as it was then
            names_start = puzzle.fault.startswith(start)
            values = {"word": puzzle.start if names_start else puzzle.target}
            puzzle.fault, puzzle.fault_values = "not_a_word", values
        else:
            values = {"start": puzzle.start, "target": puzzle.target}
            puzzle.fault, puzzle.fault_values = "no_ladder", values
        puzzle.save()


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0002_packs")]

    operations = [
        migrations.AddField("puzzle", "fault_values", models.JSONField(editable=False, null=True)),
        migrations.AddField(
            "puzzle",
            "lost_day",
            models.DateField(editable=False, help_text="It had this when it broke.", null=True),
        ),
        migrations.RunPython(store_codes),
        migrations.AlterField(
            "puzzle",
            "fault",
            models.TextField(
                blank=True,
                editable=False,
                help_text="The engine's reason, if a change to the word list has broken it.",
            ),
        ),
    ]
