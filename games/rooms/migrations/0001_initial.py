import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.play.models
import games.players.names
import games.puzzles.models
import games.rooms.codes


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("play", "0005_game_room"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=games.rooms.codes.new_code,
                        max_length=6,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "title",
                    models.CharField(
                        max_length=80,
                        validators=[
                            django.core.validators.RegexValidator(
                                "[\\x00-\\x1f\\x7f-\\x9f\\ud800-\\udfff\\ufffe\\uffff]",
                                "It holds a character that cannot be shown.",
                                inverse_match=True,
                            ),
                            games.puzzles.models.validate_decency,
                        ],
                    ),
                ),
                (
                    "daily",
                    models.BooleanField(default=False, help_text="Each day's daily is its round."),
                ),
                (
                    "family",
                    models.BooleanField(
                        default=True, help_text="Rude words count as not in the list."
                    ),
                ),
                ("locked", models.BooleanField(default=False, help_text="Nobody new can join.")),
                ("hide_scores", models.BooleanField(default=False)),
                (
                    "podium",
                    models.BooleanField(
                        default=False, help_text="Finished, until another round starts."
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "challenge",
                    models.ForeignKey(
                        help_text="The game to be beaten.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hosted_rooms",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(max_length=30, validators=[games.players.names.validate_name]),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("present", "Present"), ("removed", "Removed"), ("left", "Left")],
                        default="present",
                        max_length=8,
                    ),
                ),
                (
                    "points",
                    models.PositiveIntegerField(default=0, help_text="The sum of their results."),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("mode", models.CharField(choices=games.play.models.mode_choices, max_length=16)),
                ("title", models.CharField(blank=True, max_length=80)),
                ("start", models.CharField(max_length=64)),
                ("target", models.CharField(max_length=64)),
                ("par", models.PositiveSmallIntegerField()),
                (
                    "everyday_par",
                    models.PositiveSmallIntegerField(
                        null=True, verbose_name="par in everyday words"
                    ),
                ),
                ("solution", models.JSONField()),
                (
                    "clock",
                    models.PositiveSmallIntegerField(null=True, verbose_name="clock, in seconds"),
                ),
                ("bonuses_given", models.PositiveSmallIntegerField(default=0)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "due_at",
                    models.DateTimeField(
                        help_text="When its clock runs out. Once over, set until all its games are too.",
                        null=True,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="RoundResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("ladder", models.JSONField()),
                ("hints", models.PositiveSmallIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("reached", models.BooleanField(default=False)),
                ("points", models.PositiveSmallIntegerField(default=0)),
                (
                    "seconds",
                    models.PositiveIntegerField(help_text="How long it took to finish.", null=True),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="rooms.member",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="rooms.round",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("room", "player"), name="one_membership"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="rounds_due"
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", True)),
                fields=["start", "target"],
                name="rounds_open",
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(
                fields=("room", "number"), name="one_round_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="roundresult",
            constraint=models.UniqueConstraint(fields=("round", "member"), name="one_result"),
        ),
    ]
