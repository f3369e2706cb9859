import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.rooms.codes


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0004_stretch_and_own_packs"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="finished",
            field=models.JSONField(
                default=list,
                help_text="Their finished places in the assignment, copied from the results.",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="first_wrong_pass_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="pass_code",
            field=models.CharField(
                default=games.rooms.codes.new_pass, max_length=5, verbose_name="pass"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="wrong_passes",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="room",
            name="scored_since",
            field=models.DateTimeField(help_text="When the scores started afresh.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="shown_from",
            field=models.PositiveIntegerField(
                db_default=1, default=1, help_text="An earlier round is no longer on its pages."
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="clues",
            field=models.JSONField(
                help_text="For each word of a ladder that someone made.", null=True
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="is_homework",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Open beside others, and never the latest.",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="place",
            field=models.PositiveSmallIntegerField(
                help_text="In its assignment, from 1.", null=True
            ),
        ),
        migrations.AddField(
            model_name="roundresult",
            name="hinted_after",
            field=models.JSONField(default=list, help_text="The top word at each hint."),
        ),
        migrations.AddField(
            model_name="roundresult",
            name="wrong_tries",
            field=models.JSONField(
                default=list,
                help_text="For each: its command's id, the word before it, and the word.",
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="due_at",
            field=models.DateTimeField(
                help_text="When its time runs out. Once over, set until all its games are too.",
                null=True,
            ),
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(max_length=80)),
                ("picture", models.CharField(max_length=24)),
                (
                    "pace",
                    models.CharField(choices=[("host", "Host"), ("own", "Own")], max_length=4),
                ),
                ("puzzles", models.JSONField(help_text="For each, the fields of its round.")),
                ("due", models.DateTimeField(null=True)),
                ("is_current", models.BooleanField(default=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="round",
            name="assignment",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="rooms.assignment",
            ),
        ),
    ]
